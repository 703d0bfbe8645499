/-! Keeping or dropping only the first few elements of a list that satisfy a predicate. -/

namespace List

variable {α β : Type} {p : α → Bool} {n m : Nat} {l : List α} {a : α}

def dropQuota (p : α → Bool) : Nat → List α → List α
  | _, [] => []
  | 0, x :: xs => x :: xs
  | n + 1, x :: xs => if p x then dropQuota p n xs else x :: dropQuota p (n + 1) xs

def takeQuota (p : α → Bool) : Nat → List α → List α
  | _, [] => []
  | 0, _ :: _ => []
  | n + 1, x :: xs => if p x then x :: takeQuota p n xs else takeQuota p (n + 1) xs

def capQuota (p : α → Bool) : Nat → List α → List α
  | _, [] => []
  | 0, x :: xs => if p x then capQuota p 0 xs else x :: capQuota p 0 xs
  | n + 1, x :: xs => x :: capQuota p (if p x then n else n + 1) xs

def dropQuotaAux (p : α → Bool) : Nat → List α → List α → List α
  | _, [], acc => acc.reverse
  | 0, x :: xs, acc => acc.reverse ++ x :: xs
  | n + 1, x :: xs, acc =>
    if p x then dropQuotaAux p n xs acc else dropQuotaAux p (n + 1) xs (x :: acc)

@[simp] theorem dropQuota_nil : dropQuota p n [] = [] := by
  simp [dropQuota]

@[simp] theorem dropQuota_zero : dropQuota p 0 l = l := by
  cases l <;> rfl

@[simp] theorem takeQuota_zero : takeQuota p 0 l = [] := by
  cases l <;> simp [takeQuota]

theorem dropQuota_cons_of_neg (h : p a = false) :
    dropQuota p n (a :: l) = a :: dropQuota p n l := by
  cases n with
  | zero => simp
  | succ n => simp [dropQuota, h]

theorem dropQuota_sublist (p : α → Bool) (n : Nat) (l : List α) : dropQuota p n l <+ l := by
  fun_induction dropQuota p n l <;> grind

theorem mem_of_mem_dropQuota (h : a ∈ dropQuota p n l) : a ∈ l := by
  exact (dropQuota_sublist p n l).subset h

theorem mem_dropQuota_of_neg (h : p a = false) : a ∈ dropQuota p n l ↔ a ∈ l := by
  refine ⟨mem_of_mem_dropQuota, ?_⟩
  intro ha
  fun_induction dropQuota p n l <;> grind

theorem Nodup.dropQuota (h : l.Nodup) : (l.dropQuota p n).Nodup := by
  refine List.Nodup.sublist ?_ h
  apply dropQuota_sublist

theorem takeQuota_eq_take_filter : takeQuota p n l = (l.filter p).take n := by
  fun_induction takeQuota p n l <;> simp_all

theorem length_takeQuota : (takeQuota p n l).length = min n (l.countP p) := by
  rw [takeQuota_eq_take_filter, length_take]
  rw [countP_eq_length_filter]

theorem takeQuota_sublist : takeQuota p n l <+ l := by
  rw [takeQuota_eq_take_filter]
  exact (take_sublist _ _).trans filter_sublist

theorem pos_of_mem_takeQuota (h : a ∈ takeQuota p n l) : p a := by
  rw [takeQuota_eq_take_filter] at h
  have := mem_of_mem_take h
  simp_all

theorem takeQuota_append_dropQuota_perm (p : α → Bool) (n : Nat) (l : List α) :
    takeQuota p n l ++ dropQuota p n l ~ l := by
  fun_induction dropQuota p n l with
  | case1 => simp [takeQuota]
  | case2 => simp
  | case3 n x xs h ih => simpa [takeQuota, h] using ih
  | case4 n x xs h ih =>
    rw [takeQuota, if_neg h]
    exact perm_middle.trans (ih.cons x)

theorem length_dropQuota : (dropQuota p n l).length = l.length - min n (l.countP p) := by
  have h := (takeQuota_append_dropQuota_perm p n l).length_eq
  rw [length_append, length_takeQuota] at h
  omega

theorem count_dropQuota [BEq α] :
    (dropQuota p n l).count a = l.count a - (takeQuota p n l).count a := by
  have h := (takeQuota_append_dropQuota_perm p n l).count_eq a
  rw [count_append] at h
  omega

theorem mem_takeQuota_or (h : a ∈ l) : a ∈ takeQuota p n l ∨ a ∈ dropQuota p n l := by
  rw [← mem_append]
  exact (takeQuota_append_dropQuota_perm p n l).mem_iff.mpr h

theorem filter_dropQuota : (dropQuota p n l).filter p = (l.filter p).drop n := by
  fun_induction dropQuota p n l <;> simp_all

theorem countP_dropQuota : (dropQuota p n l).countP p = l.countP p - n := by
  simp [countP_eq_length_filter, filter_dropQuota]

theorem dropQuota_eq_self_iff : dropQuota p n l = l ↔ n = 0 ∨ l.countP p = 0 := by
  constructor
  · intro h
    have := countP_dropQuota (p := p) (n := n) (l := l)
    rw [h] at this
    omega
  · intro h
    apply (dropQuota_sublist p n l).eq_of_length
    rw [length_dropQuota]
    omega

theorem dropQuota_dropQuota : dropQuota p m (dropQuota p n l) = dropQuota p (m + n) l := by
  induction l generalizing n with
  | nil => simp
  | cons x xs ih =>
    cases hx : p x
    · simp [dropQuota_cons_of_neg hx, ih]
    · cases n with
      | zero => simp
      | succ n => simp [← Nat.add_assoc, dropQuota, hx, ih]

theorem dropQuota_comm : dropQuota p m (dropQuota p n l) = dropQuota p n (dropQuota p m l) := by
  simp only [dropQuota_dropQuota]
  rw [Nat.add_comm]

theorem dropQuota_antitone (h : n ≤ m) : dropQuota p m l <+ dropQuota p n l := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le' h
  rw [← dropQuota_dropQuota]
  apply dropQuota_sublist

theorem dropQuota_append (r : List α) :
    dropQuota p n (l ++ r) = dropQuota p n l ++ dropQuota p (n - l.countP p) r := by
  fun_induction dropQuota p n l <;> simp_all [dropQuota]

theorem dropQuota_map (f : β → α) (l : List β) :
    dropQuota p n (l.map f) = (dropQuota (p ∘ f) n l).map f := by
  induction l generalizing n with
  | nil => simp
  | cons x xs ih => cases n <;> grind [dropQuota]

theorem dropQuota_true : dropQuota (fun _ => true) n l = l.drop n := by
  induction l generalizing n with
  | nil => simp
  | cons x xs ih => cases n <;> simp [dropQuota, ih]

theorem takeQuota_prefix (h : n ≤ m) : takeQuota p n l <+: takeQuota p m l := by
  simp only [takeQuota_eq_take_filter]
  exact take_prefix_take_left h

theorem takeQuota_add :
    takeQuota p (n + m) l = takeQuota p n l ++ takeQuota p m (dropQuota p n l) := by
  simp only [takeQuota_eq_take_filter, filter_dropQuota]
  rw [take_add]

theorem getElem?_takeQuota {i : Nat} (h : i < n) : (takeQuota p n l)[i]? = (l.filter p)[i]? := by
  rw [takeQuota_eq_take_filter]
  grind

theorem capQuota_zero : capQuota p 0 l = l.filter (fun x => !p x) := by
  induction l <;> grind [capQuota]

theorem capQuota_sublist (p : α → Bool) (n : Nat) (l : List α) : capQuota p n l <+ l := by
  fun_induction capQuota p n l <;> grind

theorem countP_capQuota : (capQuota p n l).countP p = min n (l.countP p) := by
  fun_induction capQuota p n l <;> grind

theorem capQuota_of_le (h : l.countP p ≤ n) : capQuota p n l = l := by
  fun_induction capQuota p n l <;> grind

theorem capQuota_idem : capQuota p n (capQuota p n l) = capQuota p n l := by
  apply capQuota_of_le
  rw [countP_capQuota]
  omega

theorem capQuota_eq_self_iff : capQuota p n l = l ↔ l.countP p ≤ n := by
  refine ⟨fun h => ?_, capQuota_of_le⟩
  rw [← h, countP_capQuota]
  omega

theorem capQuota_length : capQuota p l.length l = l := by
  apply capQuota_of_le
  exact countP_le_length

theorem filter_capQuota : (capQuota p n l).filter p = takeQuota p n l := by
  induction l generalizing n with
  | nil => simp [capQuota, takeQuota]
  | cons x xs ih =>
    by_cases hx : p x
    · cases n <;> simp [capQuota, takeQuota, hx, ih]
    · cases n <;> simp [capQuota, takeQuota, hx, ih]

theorem pairwise_capQuota {R : α → α → Prop} (h : l.Pairwise R) : (capQuota p n l).Pairwise R := by
  exact h.sublist (capQuota_sublist p n l)

theorem forall_capQuota {P : α → Prop} (h : ∀ x ∈ l, P x) : ∀ x ∈ capQuota p n l, P x := by
  intro x hx
  apply h
  exact (capQuota_sublist p n l).subset hx

theorem dropQuota_of_ge (h : l.countP p ≤ n) : dropQuota p n l = capQuota p 0 l := by
  rw [capQuota_zero]
  induction l generalizing n with
  | nil => simp
  | cons x xs ih =>
    cases hx : p x
    · rw [dropQuota_cons_of_neg hx]
      grind
    · cases n <;> grind [dropQuota]

theorem dropQuotaAux_eq (acc : List α) :
    dropQuotaAux p n l acc = acc.reverse ++ dropQuota p n l := by
  fun_induction dropQuotaAux p n l acc <;> simp_all [dropQuota]

theorem dropQuota_eq_aux : @dropQuota α = fun p n l => dropQuotaAux p n l [] := by
  funext p n l
  simp [dropQuotaAux_eq]

theorem dropQuota_eq_nil_iff : dropQuota p n l = [] ↔ l.length ≤ n ∧ l.countP p = l.length := by
  rw [← length_eq_zero_iff, length_dropQuota]
  have := countP_le_length (p := p) (l := l)
  omega

theorem Perm.length_dropQuota_eq {r : List α} (h : l ~ r) :
    (dropQuota p n l).length = (dropQuota p n r).length := by
  simp only [length_dropQuota]
  rw [h.length_eq, h.countP_eq]

theorem not_mem_dropQuota (hl : l.Nodup) (h : a ∈ takeQuota p n l) : a ∉ dropQuota p n l := by
  have := (takeQuota_append_dropQuota_perm p n l).nodup_iff.mpr hl
  rw [nodup_append] at this
  grind

theorem dropQuota_subset_append (r : List α) : dropQuota p n l <+: dropQuota p n (l ++ r) := by
  rw [dropQuota_append]
  apply prefix_append

end List

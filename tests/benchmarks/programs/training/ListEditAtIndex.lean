/-! Editing a list at an index: repeating, replacing by a block, exchanging neighbours. -/

namespace List

variable {α β : Type _}

def repeatAt : List α → Nat → List α
  | [], _ => []
  | x :: xs, 0 => x :: x :: xs
  | x :: xs, i + 1 => x :: repeatAt xs i

def explodeAt (f : α → List α) : List α → Nat → List α
  | [], _ => []
  | x :: xs, 0 => f x ++ xs
  | x :: xs, i + 1 => x :: explodeAt f xs i

def flipAt : List α → Nat → List α
  | x :: y :: xs, 0 => y :: x :: xs
  | x :: xs, i + 1 => x :: flipAt xs i
  | l, _ => l

def pluck : List α → Nat → Option (α × List α)
  | [], _ => none
  | x :: xs, 0 => some (x, xs)
  | x :: xs, i + 1 => (pluck xs i).map fun r => (r.1, x :: r.2)

def promote (l : List α) (i : Nat) : List α :=
  match l.pluck i with
  | none => l
  | some (x, r) => x :: r

def cutOut (l : List α) (i n : Nat) : List α := l.take i ++ l.drop (i + n)

def flipAll (l : List α) : List Nat → List α
  | [] => l
  | i :: is => flipAll (l.flipAt i) is

theorem length_repeatAt (l : List α) (i : Nat) :
    (l.repeatAt i).length = if i < l.length then l.length + 1 else l.length := by
  fun_induction repeatAt l i <;> grind

@[simp] theorem mem_repeatAt {l : List α} {i : Nat} {a : α} : a ∈ l.repeatAt i ↔ a ∈ l := by
  fun_induction repeatAt l i <;> simp_all

theorem getElem?_repeatAt_of_le {l : List α} {i j : Nat} (h : j ≤ i) :
    (l.repeatAt i)[j]? = l[j]? := by
  fun_induction repeatAt l i generalizing j with
  | case1 => rfl
  | case2 => simp_all
  | case3 x xs i ih => cases j <;> simp_all

theorem getElem?_repeatAt_succ {l : List α} {i j : Nat} (h : i ≤ j) :
    (l.repeatAt i)[j + 1]? = l[j]? := by
  induction l generalizing i j with
  | nil => simp [repeatAt]
  | cons x xs ih =>
    cases i with
    | zero => simp [repeatAt]
    | succ i =>
      obtain ⟨k, rfl⟩ : ∃ k, j = k + 1 := ⟨j - 1, by omega⟩
      simpa [repeatAt] using ih (Nat.le_of_succ_le_succ h)

theorem getElem?_repeatAt (l : List α) (i j : Nat) :
    (l.repeatAt i)[j]? = if j ≤ i then l[j]? else l[j - 1]? := by
  split
  next h => exact getElem?_repeatAt_of_le h
  next h =>
    cases j with
    | zero => omega
    | succ j =>
      apply getElem?_repeatAt_succ
      omega

theorem map_repeatAt (f : α → β) (l : List α) (i : Nat) :
    (l.repeatAt i).map f = (l.map f).repeatAt i := by
  ext1 j
  simp only [getElem?_map, getElem?_repeatAt]
  split <;> rfl

theorem eraseIdx_repeatAt (l : List α) (i : Nat) : (l.repeatAt i).eraseIdx i = l := by
  fun_induction repeatAt l i <;> simp_all

theorem sublist_repeatAt (l : List α) (i : Nat) : l <+ l.repeatAt i := by
  have := eraseIdx_sublist (l.repeatAt i) i
  rwa [eraseIdx_repeatAt] at this

theorem repeatAt_eq_self_iff {l : List α} {i : Nat} : l.repeatAt i = l ↔ l.length ≤ i := by
  constructor
  · intro h
    have := length_repeatAt l i
    grind
  · intro h
    fun_induction repeatAt l i <;> simp_all

theorem not_nodup_repeatAt {l : List α} {i : Nat} (h : i < l.length) : ¬ (l.repeatAt i).Nodup := by
  fun_induction repeatAt l i <;> simp_all

theorem repeatAt_eq_explodeAt (l : List α) (i : Nat) :
    l.repeatAt i = l.explodeAt (fun x => [x, x]) i := by
  induction l generalizing i with
  | nil => rfl
  | cons x xs ih => cases i <;> simp [repeatAt, explodeAt, ih]

theorem explodeAt_of_le (f : α → List α) {l : List α} {i : Nat} (h : l.length ≤ i) :
    l.explodeAt f i = l := by
  fun_induction explodeAt f l i <;> grind

theorem explodeAt_of_lt (f : α → List α) {l : List α} {i : Nat} (h : i < l.length) :
    l.explodeAt f i = l.take i ++ f l[i] ++ l.drop (i + 1) := by
  induction l generalizing i with
  | nil => simp at h
  | cons x xs ih =>
    cases i with
    | zero => simp [explodeAt]
    | succ i =>
      rw [explodeAt, ih (by simpa using h)]
      simp

theorem length_explodeAt (f : α → List α) {l : List α} {i : Nat} (h : i < l.length) :
    (l.explodeAt f i).length + 1 = l.length + (f l[i]).length := by
  rw [explodeAt_of_lt f h]
  simp only [length_append, length_take, length_drop]
  omega

theorem take_prefix_explodeAt (f : α → List α) (l : List α) (i : Nat) :
    l.take i <+: l.explodeAt f i := by
  rcases Nat.lt_or_ge i l.length with h | h
  · rw [explodeAt_of_lt f h, append_assoc]
    apply prefix_append
  · rw [explodeAt_of_le f h]
    apply take_prefix

theorem infix_explodeAt (f : α → List α) {l : List α} {i : Nat} (h : i < l.length) :
    f l[i] <:+: l.explodeAt f i := by
  refine ⟨l.take i, l.drop (i + 1), ?_⟩
  rw [explodeAt_of_lt f h]

theorem explodeAt_const_nil (l : List α) (i : Nat) :
    l.explodeAt (fun _ => []) i = l.eraseIdx i := by
  fun_induction explodeAt (fun _ => ([] : List α)) l i <;> simp_all

theorem explodeAt_append_right (f : α → List α) (l r : List α) (i : Nat) :
    (l ++ r).explodeAt f (l.length + i) = l ++ r.explodeAt f i := by
  induction l with
  | nil => simp
  | cons x xs ih =>
    rw [length_cons, Nat.add_right_comm]
    simp [explodeAt, ih]

theorem flipAt_perm (l : List α) (i : Nat) : l.flipAt i ~ l := by
  fun_induction flipAt l i with
  | case1 x y xs => apply Perm.swap
  | case2 x xs i ih => exact ih.cons x
  | case3 => rfl

@[simp] theorem length_flipAt (l : List α) (i : Nat) : (l.flipAt i).length = l.length := by
  exact (flipAt_perm l i).length_eq

@[simp] theorem flipAt_flipAt (l : List α) (i : Nat) : (l.flipAt i).flipAt i = l := by
  induction i generalizing l with
  | zero => rcases l with _ | ⟨x, _ | ⟨y, l⟩⟩ <;> simp [flipAt]
  | succ i ih => cases l <;> simp [flipAt, ih]

theorem flipAt_eq_iff {l r : List α} {i : Nat} : l.flipAt i = r ↔ l = r.flipAt i := by
  constructor <;> rintro rfl <;> simp

theorem take_flipAt (l : List α) (i : Nat) : (l.flipAt i).take i = l.take i := by
  fun_induction flipAt l i <;> simp_all

theorem getElem?_flipAt_self {l : List α} {i : Nat} (h : i + 1 < l.length) :
    (l.flipAt i)[i]? = l[i + 1]? := by
  induction i generalizing l with
  | zero =>
    match l, h with
    | x :: y :: l, _ => simp [flipAt]
  | succ i ih => cases l <;> grind [flipAt]

theorem getElem?_flipAt_succ {l : List α} {i : Nat} (h : i + 1 < l.length) :
    (l.flipAt i)[i + 1]? = l[i]? := by
  rw [← getElem?_flipAt_self (by simpa using h), flipAt_flipAt]

theorem flipAll_perm (l : List α) (is : List Nat) : l.flipAll is ~ l := by
  induction is generalizing l with
  | nil => rfl
  | cons i is ih => exact (ih _).trans (flipAt_perm l i)

theorem flipAll_append (l : List α) (is js : List Nat) :
    l.flipAll (is ++ js) = (l.flipAll is).flipAll js := by
  induction is generalizing l <;> simp_all [flipAll]

theorem flipAll_reverse (l : List α) (is : List Nat) : (l.flipAll is).flipAll is.reverse = l := by
  induction is generalizing l with
  | nil => rfl
  | cons i is ih =>
    rw [reverse_cons, flipAll_append]
    simp [flipAll, ih]

theorem flipAll_cons (x : α) (l : List α) (is : List Nat) :
    (x :: l).flipAll (is.map (· + 1)) = x :: l.flipAll is := by
  fun_induction flipAll l is <;> simp_all [flipAll, flipAt]

theorem perm_iff_flipAll {l r : List α} : l ~ r ↔ ∃ is, l.flipAll is = r := by
  constructor
  · intro h
    induction h with
    | nil => exact ⟨[], rfl⟩
    | cons x _ ih =>
      obtain ⟨is, rfl⟩ := ih
      exact ⟨_, flipAll_cons x _ is⟩
    | swap x y l => exact ⟨[0], rfl⟩
    | trans _ _ ih1 ih2 =>
      obtain ⟨is, rfl⟩ := ih1
      obtain ⟨js, rfl⟩ := ih2
      exact ⟨is ++ js, flipAll_append ..⟩
  · rintro ⟨is, rfl⟩
    exact (flipAll_perm l is).symm

theorem pluck_eq (l : List α) (i : Nat) : l.pluck i = l[i]?.map (·, l.eraseIdx i) := by
  fun_induction pluck l i <;> simp_all [Function.comp_def]

theorem pluck_eq_none_iff {l : List α} {i : Nat} : l.pluck i = none ↔ l.length ≤ i := by
  simp [pluck_eq]

theorem perm_of_pluck {l r : List α} {i : Nat} {a : α} (h : l.pluck i = some (a, r)) :
    a :: r ~ l := by
  fun_induction pluck l i generalizing r with
  | case1 => contradiction
  | case2 => simp_all
  | case3 x xs i ih =>
    obtain ⟨⟨b, s⟩, hs, e⟩ := Option.map_eq_some_iff.mp h
    cases e
    exact (Perm.swap _ _ _).trans ((ih hs).cons x)

theorem not_mem_of_pluck {l r : List α} {i : Nat} {a : α} (hl : l.Nodup)
    (h : l.pluck i = some (a, r)) : a ∉ r := by
  rw [← (perm_of_pluck h).nodup_iff, nodup_cons] at hl
  exact hl.1

theorem promote_perm (l : List α) (i : Nat) : l.promote i ~ l := by
  unfold promote
  split
  · rfl
  · apply perm_of_pluck
    assumption

theorem promote_zero (l : List α) : l.promote 0 = l := by
  cases l <;> simp [promote, pluck]

theorem head?_promote {l : List α} {i : Nat} (h : i < l.length) : (l.promote i).head? = l[i]? := by
  rw [promote, pluck_eq, getElem?_eq_getElem h]
  simp

theorem promote_one (l : List α) : l.promote 1 = l.flipAt 0 := by
  rcases l with _ | ⟨x, _ | ⟨y, l⟩⟩ <;> rfl

theorem count_promote [BEq α] (l : List α) (i : Nat) (a : α) :
    (l.promote i).count a = l.count a := by
  apply Perm.count_eq
  apply promote_perm

theorem cutOut_zero (l : List α) (i : Nat) : l.cutOut i 0 = l := by
  simp [cutOut]

theorem cutOut_one (l : List α) (i : Nat) : l.cutOut i 1 = l.eraseIdx i := by
  rw [cutOut, eraseIdx_eq_take_drop_succ]

theorem length_cutOut {l : List α} {i n : Nat} (h : i + n ≤ l.length) :
    (l.cutOut i n).length = l.length - n := by
  grind [cutOut]

theorem getElem?_cutOut (l : List α) (i n j : Nat) :
    (l.cutOut i n)[j]? = if j < i then l[j]? else l[j + n]? := by
  unfold cutOut
  rw [getElem?_append]
  grind

theorem cutOut_cutOut (l : List α) (i m n : Nat) :
    (l.cutOut i m).cutOut i n = l.cutOut i (m + n) := by
  apply ext_getElem?
  intro j
  simp only [getElem?_cutOut]
  grind

theorem cutOut_sublist (l : List α) (i n : Nat) : l.cutOut i n <+ l := by
  induction n with
  | zero => simp [cutOut_zero]
  | succ n ih =>
    rw [← cutOut_cutOut, cutOut_one]
    exact (eraseIdx_sublist _ _).trans ih

theorem cutOut_middle (a b c : List α) : (a ++ (b ++ c)).cutOut a.length b.length = a ++ c := by
  simp [cutOut]

end List

/-! Selecting elements of a list with a mask of booleans. -/

open List

namespace Mask

variable {α β : Type}

def pick : List Bool → List α → List α
  | true :: m, x :: xs => x :: pick m xs
  | false :: m, _ :: xs => pick m xs
  | _, _ => []

def invert (m : List Bool) : List Bool := m.map not

def weight : List Bool → Nat
  | [] => 0
  | b :: m => b.toNat + weight m

def blend : List Bool → List α → List α → List α
  | b :: m, x :: xs, y :: ys => (if b then x else y) :: blend m xs ys
  | _, _, _ => []

def meet : List Bool → List Bool → List Bool
  | a :: m, b :: n => (a && b) :: meet m n
  | _, _ => []

def pickInto (acc : Array α) : List Bool → List α → Array α
  | b :: m, x :: xs => pickInto (if b then acc.push x else acc) m xs
  | _, _ => acc

@[simp] theorem pick_nil_left (l : List α) : pick [] l = [] := by
  simp [pick]

@[simp] theorem pick_nil_right (m : List Bool) : pick m ([] : List α) = [] := by
  simp [pick]

theorem pick_cons (b : Bool) (m : List Bool) (x : α) (l : List α) :
    pick (b :: m) (x :: l) = if b then x :: pick m l else pick m l := by
  cases b <;> rfl

theorem weight_eq_count (m : List Bool) : weight m = m.count true := by
  induction m with
  | nil => rfl
  | cons b m ih => cases b <;> grind [weight]

theorem weight_le (m : List Bool) : weight m ≤ m.length := by
  rw [weight_eq_count]
  exact count_le_length

theorem weight_append (m n : List Bool) : weight (m ++ n) = weight m + weight n := by
  simp [weight_eq_count]

theorem weight_invert (m : List Bool) : weight (invert m) + weight m = m.length := by
  unfold invert
  induction m with
  | nil => rfl
  | cons b m ih => cases b <;> grind [weight]

theorem invert_invert (m : List Bool) : invert (invert m) = m := by
  induction m <;> simp_all [invert]

theorem invert_inj {m n : List Bool} : invert m = invert n ↔ m = n := by
  refine ⟨fun h => ?_, congrArg _⟩
  rw [← invert_invert m, h, invert_invert]

theorem pick_sublist (m : List Bool) (l : List α) : pick m l <+ l := by
  fun_induction pick m l <;> grind

theorem exists_mask {s l : List α} (h : s <+ l) : ∃ m, m.length = l.length ∧ pick m l = s := by
  induction h with
  | slnil => exact ⟨[], rfl, rfl⟩
  | cons a _ ih =>
    obtain ⟨m, hm, rfl⟩ := ih
    refine ⟨false :: m, ?_⟩
    simp [pick, hm]
  | cons_cons a _ ih =>
    obtain ⟨m, hm, rfl⟩ := ih
    refine ⟨true :: m, ?_⟩
    simp [pick, hm]

theorem sublist_iff_pick {s l : List α} : s <+ l ↔ ∃ m, pick m l = s := by
  constructor
  · intro h
    obtain ⟨m, -, hm⟩ := exists_mask h
    exact ⟨m, hm⟩
  · rintro ⟨m, rfl⟩
    apply pick_sublist

theorem length_pick {m : List Bool} {l : List α} (h : m.length ≤ l.length) :
    (pick m l).length = weight m := by
  induction m generalizing l with
  | nil => simp [weight]
  | cons b m ih =>
    cases l with
    | nil => simp at h
    | cons x l => cases b <;> grind [pick, weight]

theorem length_pick_le (m : List Bool) (l : List α) : (pick m l).length ≤ weight m := by
  fun_induction pick m l <;> grind [weight]

theorem pick_map (f : α → β) (m : List Bool) (l : List α) :
    pick m (l.map f) = (pick m l).map f := by
  induction l generalizing m with
  | nil => simp
  | cons x l ih => rcases m with _ | ⟨_ | _, m⟩ <;> simp [pick, ih]

theorem pick_map_self (p : α → Bool) (l : List α) : pick (l.map p) l = l.filter p := by
  induction l <;> simp_all [pick_cons, filter_cons]

theorem pick_append {m : List Bool} {l : List α} (h : m.length = l.length) (n : List Bool)
    (r : List α) : pick (m ++ n) (l ++ r) = pick m l ++ pick n r := by
  induction l generalizing m with
  | nil => simp_all
  | cons x l ih =>
    rcases m with _ | ⟨b, m⟩
    · simp at h
    · simp only [cons_append, pick_cons]
      grind

theorem pick_reverse {m : List Bool} {l : List α} (h : m.length = l.length) :
    pick m.reverse l.reverse = (pick m l).reverse := by
  induction l generalizing m with
  | nil => simp
  | cons x l ih =>
    rcases m with _ | ⟨b, m⟩
    · simp
    · simp only [reverse_cons]
      rw [pick_append (by simpa using h)]
      cases b <;> simp_all [pick]

theorem pick_replicate_true (n : Nat) (l : List α) : pick (replicate n true) l = l.take n := by
  induction n generalizing l with
  | zero => simp
  | succ n ih => cases l <;> simp [replicate_succ, pick, ih]

theorem pick_of_weight_zero {m : List Bool} (h : weight m = 0) (l : List α) : pick m l = [] := by
  apply eq_nil_of_length_eq_zero
  have := length_pick_le m l
  omega

theorem pick_eq_self {m : List Bool} {l : List α} (h : m.length = l.length) :
    pick m l = l ↔ weight m = l.length := by
  rw [← length_pick (Nat.le_of_eq h)]
  constructor
  · intro e
    rw [e]
  · exact (pick_sublist m l).eq_of_length

theorem pick_eq_zip (m : List Bool) (l : List α) :
    pick m l = ((m.zip l).filter (·.1)).map (·.2) := by
  induction m generalizing l with
  | nil => simp
  | cons b m ih => cases l <;> cases b <;> simp [pick, ih]

theorem mem_pick {m : List Bool} {l : List α} {a : α} : a ∈ pick m l ↔ (true, a) ∈ m.zip l := by
  simp [pick_eq_zip]

theorem mem_pick_of_getElem? {m : List Bool} {l : List α} {a : α} {i : Nat}
    (hm : m[i]? = some true) (hl : l[i]? = some a) : a ∈ pick m l := by
  rw [mem_pick, mem_iff_getElem?]
  refine ⟨i, ?_⟩
  simp [getElem?_zip_eq_some, hm, hl]

theorem pick_invert_perm {m : List Bool} {l : List α} (h : l.length ≤ m.length) :
    pick m l ++ pick (invert m) l ~ l := by
  induction l generalizing m with
  | nil => simp
  | cons x l ih =>
    rcases m with _ | ⟨b, m⟩
    · simp at h
    · have := ih (m := m) (by simpa using h)
      cases b
      · exact perm_middle.trans (this.cons x)
      · exact this.cons x

theorem countP_pick_invert (p : α → Bool) {m : List Bool} {l : List α} (h : l.length ≤ m.length) :
    (pick m l).countP p + (pick (invert m) l).countP p = l.countP p := by
  rw [← countP_append]
  exact (pick_invert_perm h).countP_eq p

theorem sum_pick_invert {m : List Bool} {l : List Nat} (h : l.length ≤ m.length) :
    (pick m l).sum + (pick (invert m) l).sum = l.sum := by
  simpa using (pick_invert_perm h).sum_nat

theorem nodup_pick (m : List Bool) {l : List α} (h : l.Nodup) : (pick m l).Nodup := by
  exact (pick_sublist m l).nodup h

theorem pick_mask_prefix {m n : List Bool} (h : m <+: n) (l : List α) : pick m l <+: pick n l := by
  obtain ⟨t, rfl⟩ := h
  fun_induction pick m l <;> simp_all [pick]

theorem pick_list_prefix (m : List Bool) {l r : List α} (h : l <+: r) : pick m l <+: pick m r := by
  rcases h with ⟨t, rfl⟩
  fun_induction pick m l <;> simp_all [pick]

theorem meet_eq_zipWith (m n : List Bool) : meet m n = zipWith and m n := by
  induction m generalizing n with
  | nil => simp [meet]
  | cons a m ih => cases n <;> simp [meet, ih]

theorem meet_comm (m n : List Bool) : meet m n = meet n m := by
  simp only [meet_eq_zipWith]
  apply ext_getElem <;> grind

theorem meet_self (m : List Bool) : meet m m = m := by
  induction m <;> simp_all [meet]

theorem meet_assoc (m n k : List Bool) : meet (meet m n) k = meet m (meet n k) := by
  induction m generalizing n k with
  | nil => simp [meet]
  | cons a m ih => cases n <;> cases k <;> simp [meet, ih, Bool.and_assoc]

theorem weight_meet_invert (m : List Bool) : weight (meet m (invert m)) = 0 := by
  induction m <;> simp_all [meet, invert, weight]

theorem pick_meet_left (m n : List Bool) (l : List α) : pick (meet m n) l <+ pick m l := by
  fun_induction meet m n generalizing l with
  | case1 a m b n ih =>
    cases l with
    | nil => simp
    | cons x l =>
      specialize ih l
      simp only [pick_cons]
      grind
  | case2 => simp

theorem pick_meet_right (m n : List Bool) (l : List α) : pick (meet m n) l <+ pick n l := by
  rw [meet_comm]
  apply pick_meet_left

theorem length_blend (m : List Bool) (l r : List α) :
    (blend m l r).length = min m.length (min l.length r.length) := by
  induction m generalizing l r with
  | nil => simp [blend]
  | cons b m ih => cases l <;> cases r <;> simp [blend, ih]

theorem mem_blend {m : List Bool} {l r : List α} {a : α} (h : a ∈ blend m l r) : a ∈ l ∨ a ∈ r := by
  fun_induction blend m l r <;> grind

theorem blend_invert (m : List Bool) (l r : List α) : blend (invert m) l r = blend m r l := by
  unfold invert
  induction m generalizing l r with
  | nil => simp [blend]
  | cons b m ih => cases b <;> cases l <;> cases r <;> simp [blend, ih]

theorem blend_self (m : List Bool) (l : List α) : blend m l l = l.take m.length := by
  induction m generalizing l with
  | nil => simp [blend]
  | cons b m ih => cases l <;> simp [blend, ih]

theorem blend_self_prefix (m : List Bool) (l : List α) : blend m l l <+: l := by
  rw [blend_self]
  apply take_prefix

theorem pick_blend {l r : List α} (h : l.length = r.length) (m : List Bool) :
    pick m (blend m l r) = pick m l := by
  induction m generalizing l r with
  | nil => simp
  | cons b m ih => cases l <;> cases r <;> grind [blend, pick_cons, pick_nil_right]

theorem pick_invert_blend {l r : List α} (h : l.length = r.length) (m : List Bool) :
    pick (invert m) (blend m l r) = pick (invert m) r := by
  rw [← blend_invert]
  exact pick_blend h.symm _

theorem toList_pickInto (acc : Array α) (m : List Bool) (l : List α) :
    (pickInto acc m l).toList = acc.toList ++ pick m l := by
  induction m generalizing acc l with
  | nil => simp [pickInto]
  | cons b m ih =>
    cases l with
    | nil => simp [pickInto]
    | cons x l =>
      rw [pickInto, ih]
      cases b <;> simp [pick]

theorem pickInto_empty (m : List Bool) (l : List α) : pickInto #[] m l = (pick m l).toArray := by
  apply Array.ext'
  simp [toList_pickInto]

theorem size_pickInto_le (acc : Array α) (m : List Bool) (l : List α) :
    (pickInto acc m l).size ≤ acc.size + weight m := by
  rw [← Array.length_toList, toList_pickInto]
  simpa using length_pick_le m l

end Mask

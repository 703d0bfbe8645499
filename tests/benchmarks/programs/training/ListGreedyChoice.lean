/-! Greedy choice of mutually compatible elements, and undominated elements of a list. -/

section

variable {α β : Type} (ok : α → α → Bool)

def fits (x : α) : List α → Bool
  | [] => true
  | y :: ys => ok x y && fits x ys

def compatible : List α → Bool
  | [] => true
  | x :: xs => fits ok x xs && compatible xs

def greedy : List α → List α
  | [] => []
  | x :: xs => if fits ok x (greedy xs) then x :: greedy xs else greedy xs

def rejected : List α → List α
  | [] => []
  | x :: xs => if fits ok x (greedy ok xs) then rejected xs else x :: rejected xs

def leaders : List α → List α
  | [] => []
  | x :: xs => if fits ok x xs then x :: leaders xs else leaders xs

def clashes : List α → Nat
  | [] => 0
  | x :: xs => xs.countP (fun y => !ok x y) + clashes xs

def greedyLoop (chosen : List α) : List α → List α
  | [] => chosen
  | x :: xs => greedyLoop (if fits ok x chosen then x :: chosen else chosen) xs

theorem fits_iff (x : α) (l : List α) : fits ok x l ↔ ∀ y ∈ l, ok x y := by
  induction l <;> simp_all [fits]

theorem fits_append (x : α) (l r : List α) : fits ok x (l ++ r) = (fits ok x l && fits ok x r) := by
  induction l <;> grind [fits]

theorem fits_of_subset {x : α} {l r : List α} (h : l ⊆ r) (hr : fits ok x r) : fits ok x l := by
  rw [fits_iff] at *
  intro y hy
  exact hr y (h hy)

theorem fits_perm (x : α) {l r : List α} (h : l.Perm r) : fits ok x l = fits ok x r := by
  induction h <;> grind [fits]

theorem fits_map (f : β → α) (x : β) (l : List β) :
    fits ok (f x) (l.map f) = fits (fun a b => ok (f a) (f b)) x l := by
  induction l <;> simp_all [fits]

theorem clash_of_not_fits {x : α} {l : List α} (h : ¬ fits ok x l) : ∃ y ∈ l, ok x y = false := by
  rw [fits_iff] at h
  simpa using h

theorem compatible_iff (l : List α) : compatible ok l ↔ l.Pairwise (ok · ·) := by
  induction l <;> simp_all [compatible, fits_iff]

theorem compatible_sublist {l r : List α} (h : l.Sublist r) (hr : compatible ok r) :
    compatible ok l := by
  rw [compatible_iff] at hr ⊢
  exact hr.sublist h

theorem compatible_getElem {l : List α} (h : compatible ok l) {i j : Nat} (hij : i < j)
    (hj : j < l.length) : ok (l[i]'(by omega)) l[j] := by
  rw [compatible_iff, List.pairwise_iff_getElem] at h
  apply h
  exact hij

theorem compatible_reverse (l : List α) : compatible ok l.reverse = compatible (flip ok) l := by
  rw [Bool.eq_iff_iff]
  simp only [compatible_iff, List.pairwise_reverse, flip]

theorem nodup_of_compatible (irr : ∀ x, ok x x = false) {l : List α} (h : compatible ok l) :
    l.Nodup := by
  rw [compatible_iff] at h
  refine h.imp ?_
  rintro a b hab rfl
  simp [irr] at hab

theorem greedy_sublist (l : List α) : (greedy ok l).Sublist l := by
  induction l <;> grind [greedy]

theorem greedy_compatible (l : List α) : compatible ok (greedy ok l) := by
  induction l with
  | nil => rfl
  | cons x xs ih =>
    unfold greedy
    split <;> simp_all [compatible]

theorem greedy_pairwise (l : List α) : (greedy ok l).Pairwise (ok · ·) := by
  rw [← compatible_iff]
  apply greedy_compatible

theorem greedy_eq_self (l : List α) : greedy ok l = l ↔ compatible ok l := by
  constructor
  · intro h
    rw [← h]
    exact greedy_compatible ok l
  · intro h
    induction l <;> simp_all [greedy, compatible]

theorem greedy_greedy (l : List α) : greedy ok (greedy ok l) = greedy ok l := by
  simp [greedy_eq_self, greedy_compatible]

theorem greedy_suffix_cons (x : α) (l : List α) : greedy ok l <:+ greedy ok (x :: l) := by
  rw [greedy]
  split <;> simp

theorem greedy_suffix {l r : List α} (h : l <:+ r) : greedy ok l <:+ greedy ok r := by
  obtain ⟨t, rfl⟩ := h
  induction t with
  | nil => simp
  | cons x t ih => exact ih.trans (greedy_suffix_cons ok x _)

theorem last_mem_greedy (l : List α) (x : α) : x ∈ greedy ok (l ++ [x]) := by
  apply (greedy_suffix ok (List.suffix_append l [x])).subset
  simp [greedy, fits]

theorem greedy_ne_nil {l : List α} (h : l ≠ []) : greedy ok l ≠ [] := by
  rw [← List.dropLast_concat_getLast h]
  exact List.ne_nil_of_mem (last_mem_greedy ok _ _)

theorem greedy_maximal {l : List α} {x : α} (h : x ∈ l) :
    x ∈ greedy ok l ∨ ∃ y ∈ greedy ok l, ok x y = false := by
  induction l with
  | nil => cases h
  | cons a l ih =>
    by_cases hf : fits ok a (greedy ok l)
    · grind [greedy]
    · have := clash_of_not_fits ok hf
      grind [greedy]

theorem greedy_map (f : β → α) (l : List β) :
    greedy ok (l.map f) = (greedy (fun a b => ok (f a) (f b)) l).map f := by
  induction l with
  | nil => rfl
  | cons x xs ih =>
    simp only [List.map_cons, greedy, ih, fits_map]
    split <;> simp

theorem greedy_rejected_perm (l : List α) : (greedy ok l ++ rejected ok l).Perm l := by
  induction l with
  | nil => simp [greedy, rejected]
  | cons x xs ih =>
    rw [greedy, rejected]
    split
    · simpa using ih
    · exact List.perm_middle.trans (ih.cons x)

theorem length_rejected (l : List α) :
    (rejected ok l).length = l.length - (greedy ok l).length := by
  rw [← (greedy_rejected_perm ok l).length_eq]
  simp

theorem rejected_eq_nil (l : List α) : rejected ok l = [] ↔ compatible ok l := by
  rw [← greedy_eq_self, ← List.length_eq_zero_iff, length_rejected]
  constructor
  · intro h
    apply (greedy_sublist ok l).eq_of_length_le
    omega
  · intro h
    simp [h]

theorem greedyLoop_greedy (l r : List α) :
    greedyLoop ok (greedy ok r) l = greedy ok (l.reverse ++ r) := by
  induction l generalizing r with
  | nil => rfl
  | cons x xs ih =>
    specialize ih (x :: r)
    simpa [greedyLoop, greedy] using ih

theorem greedy_eq_loop (l : List α) : greedy ok l = greedyLoop ok [] l.reverse := by
  have := greedyLoop_greedy ok l.reverse []
  simp_all [greedy]

theorem greedyLoop_compatible {c : List α} (h : compatible ok c) (l : List α) :
    compatible ok (greedyLoop ok c l) := by
  rw [← (greedy_eq_self ok c).mpr h, greedyLoop_greedy]
  apply greedy_compatible

theorem greedyLoop_length (c l : List α) : (greedyLoop ok c l).length ≤ c.length + l.length := by
  fun_induction greedyLoop ok c l <;> grind

theorem leaders_sublist_greedy (l : List α) : (leaders ok l).Sublist (greedy ok l) := by
  fun_induction leaders ok l with
  | case1 => simp
  | case2 x xs h ih =>
    have := fits_of_subset ok (greedy_sublist ok xs).subset h
    simpa [greedy, this] using ih
  | case3 x xs h ih => exact ih.trans (greedy_suffix_cons ok x xs).sublist

theorem leaders_sublist (l : List α) : (leaders ok l).Sublist l := by
  exact (leaders_sublist_greedy ok l).trans (greedy_sublist ok l)

theorem leaders_compatible (l : List α) : compatible ok (leaders ok l) := by
  apply compatible_sublist ok (leaders_sublist_greedy ok l)
  exact greedy_compatible ok l

theorem leaders_eq_self {l : List α} (h : compatible ok l) : leaders ok l = l := by
  induction l <;> simp_all [leaders, compatible]

theorem leaders_leaders (l : List α) : leaders ok (leaders ok l) = leaders ok l := by
  rw [leaders_eq_self ok (leaders_compatible ok l)]

theorem leaders_append (l r : List α) :
    leaders ok (l ++ r) = (leaders ok l).filter (fits ok · r) ++ leaders ok r := by
  induction l with
  | nil => simp [leaders]
  | cons x xs ih =>
    simp only [List.cons_append, leaders, fits_append, ih]
    cases fits ok x xs <;> grind

theorem split_of_mem_leaders {l : List α} {x : α} (h : x ∈ leaders ok l) :
    ∃ s t, l = s ++ x :: t ∧ fits ok x t := by
  fun_induction leaders ok l with
  | case1 => simp at h
  | case2 a xs hf ih =>
    rcases List.mem_cons.mp h with rfl | h
    · exact ⟨[], xs, rfl, hf⟩
    · obtain ⟨s, t, rfl, ht⟩ := ih h
      exact ⟨a :: s, t, rfl, ht⟩
  | case3 a xs hf ih =>
    obtain ⟨s, t, rfl, ht⟩ := ih h
    exact ⟨a :: s, t, rfl, ht⟩

theorem mem_leaders (l : List α) (x : α) :
    x ∈ leaders ok l ↔ ∃ s t, l = s ++ x :: t ∧ fits ok x t := by
  refine ⟨split_of_mem_leaders ok, ?_⟩
  rintro ⟨s, t, rfl, h⟩
  simp [leaders_append, leaders, h]

theorem countP_clash_eq_zero (x : α) (l : List α) :
    l.countP (fun y => !ok x y) = 0 ↔ fits ok x l := by
  simp [fits_iff]

theorem clashes_eq_zero (l : List α) : clashes ok l = 0 ↔ compatible ok l := by
  induction l with
  | nil => simp [clashes, compatible]
  | cons x xs ih =>
    rw [clashes, Nat.add_eq_zero_iff, countP_clash_eq_zero, ih]
    simp [compatible]

theorem clashes_greedy (l : List α) : clashes ok (greedy ok l) = 0 := by
  rw [clashes_eq_zero, greedy_compatible]

theorem clashes_mono {l r : List α} (h : l.Sublist r) : clashes ok l ≤ clashes ok r := by
  induction h with
  | slnil => simp
  | cons a _ ih => grind [clashes]
  | cons_cons a h ih =>
    simp only [clashes]
    exact Nat.add_le_add h.countP_le ih

theorem clashes_append (l r : List α) : clashes ok l + clashes ok r ≤ clashes ok (l ++ r) := by
  induction l <;> grind [clashes]

theorem clashes_perm (sym : ∀ x y, ok x y = ok y x) {l r : List α} (h : l.Perm r) :
    clashes ok l = clashes ok r := by
  induction h with
  | nil => rfl
  | cons x h ih => simp [clashes, ih, h.countP_eq]
  | swap x y l =>
    simp only [clashes, List.countP_cons, sym x y]
    omega
  | trans => omega

theorem compatible_perm (sym : ∀ x y, ok x y = ok y x) {l r : List α} (h : l.Perm r) :
    compatible ok l ↔ compatible ok r := by
  simp only [← clashes_eq_zero]
  rw [clashes_perm ok sym h]

theorem length_le_leaders_add_clashes (l : List α) :
    l.length ≤ (leaders ok l).length + clashes ok l := by
  fun_induction leaders ok l with
  | case1 => simp
  | case2 => grind [clashes]
  | case3 x xs h ih =>
    rw [← countP_clash_eq_zero] at h
    simp only [clashes, List.length_cons]
    omega

theorem length_rejected_le (l : List α) : (rejected ok l).length ≤ clashes ok l := by
  rw [length_rejected]
  have := length_le_leaders_add_clashes ok l
  have := (leaders_sublist_greedy ok l).length_le
  omega

end

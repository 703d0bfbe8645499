/-! Selection sort on integers by repeated extraction of the minimum. -/

namespace Selection

def minOf (m : Int) : List Int → Int
  | [] => m
  | x :: xs => if x < m then minOf x xs else minOf m xs

def others (m : Int) : List Int → List Int
  | [] => []
  | x :: xs => if x < m then m :: others x xs else x :: others m xs

def run : Nat → List Int → List Int
  | n + 1, x :: xs => minOf x xs :: run n (others x xs)
  | _, xs => xs

def sort (xs : List Int) : List Int := run xs.length xs

variable (m : Int) (xs : List Int)

theorem minOf_le_seed : minOf m xs ≤ m := by
  fun_induction minOf m xs <;> omega

theorem minOf_le_mem : ∀ y ∈ xs, minOf m xs ≤ y := by
  induction xs generalizing m with
  | nil => simp
  | cons x xs ih =>
    have h1 := minOf_le_seed m xs
    have h2 := minOf_le_seed x xs
    rw [minOf, List.forall_mem_cons]
    split
    · exact ⟨h2, ih x⟩
    · exact ⟨by omega, ih m⟩

theorem minOf_mem : minOf m xs ∈ m :: xs := by
  induction xs generalizing m <;> grind [minOf]

theorem le_minOf (b : Int) (hm : b ≤ m) (h : ∀ y ∈ xs, b ≤ y) : b ≤ minOf m xs := by
  rcases List.mem_cons.mp (minOf_mem m xs) with he | he
  · omega
  · exact h _ he

theorem minOf_append (ys : List Int) : minOf m (xs ++ ys) = minOf (minOf m xs) ys := by
  fun_induction minOf m xs <;> simp [minOf, *]

theorem minOf_eq_foldl : minOf m xs = xs.foldl min m := by
  induction xs generalizing m <;> grind [minOf]

@[simp] theorem length_others : (others m xs).length = xs.length := by
  fun_induction others m xs <;> simp [*]

theorem count_others (v : Int) : (minOf m xs :: others m xs).count v = (m :: xs).count v := by
  induction xs generalizing m <;> grind [minOf, others]

theorem others_perm : (minOf m xs :: others m xs).Perm (m :: xs) := by
  rw [List.perm_iff_count]
  exact count_others m xs

theorem minOf_le_others : ∀ y ∈ others m xs, minOf m xs ≤ y := by
  induction xs generalizing m with
  | nil => simp [others]
  | cons x xs ih =>
    have h1 := minOf_le_seed m xs
    have h2 := minOf_le_seed x xs
    rw [minOf, others]
    split
    · exact List.forall_mem_cons.mpr ⟨by omega, ih x⟩
    · exact List.forall_mem_cons.mpr ⟨by omega, ih m⟩

theorem others_of_min (h : ∀ y ∈ xs, m ≤ y) : others m xs = xs := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    rw [List.forall_mem_cons] at h
    rw [others, if_neg (by omega), ih h.2]

theorem minOf_of_min (h : ∀ y ∈ xs, m ≤ y) : minOf m xs = m := by
  apply Int.le_antisymm
  · apply minOf_le_seed
  · exact le_minOf m xs m (Int.le_refl m) h

theorem run_perm (n : Nat) : (run n xs).Perm xs := by
  fun_induction run n xs with
  | case1 n x xs ih => exact (ih.cons _).trans (others_perm x xs)
  | case2 => exact .refl _

theorem run_sorted (n : Nat) (h : xs.length ≤ n) : (run n xs).Pairwise (· ≤ ·) := by
  induction n generalizing xs with
  | zero => simp_all [run]
  | succ n ih =>
    cases xs with
    | nil => simp [run]
    | cons x xs =>
      rw [run, List.pairwise_cons]
      constructor
      · intro y hy
        apply minOf_le_others
        exact (run_perm _ n).mem_iff.mp hy
      · apply ih
        simpa using h

theorem run_fixed (n : Nat) (h : xs.Pairwise (· ≤ ·)) : run n xs = xs := by
  fun_induction run n xs with
  | case1 n x xs ih =>
    rw [List.pairwise_cons] at h
    rw [others_of_min x xs h.1] at *
    rw [minOf_of_min x xs h.1, ih h.2]
  | case2 => rfl

theorem sort_nil : sort [] = [] := by
  rfl

theorem sort_length : (sort xs).length = xs.length := by
  unfold sort
  exact (run_perm xs _).length_eq

theorem sort_sorted : (sort xs).Pairwise (· ≤ ·) := by
  apply run_sorted
  omega

theorem sort_sort : sort (sort xs) = sort xs := by
  apply run_fixed
  apply sort_sorted

theorem head_sort : (sort (m :: xs)).head? = some (minOf m xs) := by
  simp [sort, run]

end Selection

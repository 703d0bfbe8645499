/-! Greedy loading of vans in order, furthest jumps, and the start of a circular fuel route. -/

def vans (cap load : Nat) : List Nat → Nat
  | [] => 0
  | x :: xs => if load + x ≤ cap then vans cap (load + x) xs else vans cap x xs + 1

def loadPlan (cap : Nat) (cur : List Nat) : List Nat → List (List Nat)
  | [] => [cur]
  | x :: xs =>
    if cur.sum + x ≤ cap then loadPlan cap (cur ++ [x]) xs else cur :: loadPlan cap [x] xs

def leaps (slack : Nat) : List Nat → Bool
  | [] => true
  | x :: xs => 0 < max slack x && leaps (max slack x - 1) xs

def drives (tank : Int) : List Int → Prop
  | [] => 0 ≤ tank
  | x :: xs => 0 ≤ tank ∧ drives (tank + x) xs

def reserve : List Int → Int
  | [] => 0
  | x :: xs => max 0 (reserve xs - x)

def dipLoop (level dip : Int) : List Int → Int
  | [] => min dip level
  | x :: xs => dipLoop (level + x) (min dip level) xs

section Loading

variable (cap : Nat) (cur xs : List Nat)

theorem flatten_loadPlan : (loadPlan cap cur xs).flatten = cur ++ xs := by
  fun_induction loadPlan cap cur xs <;> simp [*]

theorem length_loadPlan : (loadPlan cap cur xs).length = vans cap cur.sum xs + 1 := by
  fun_induction loadPlan cap cur xs <;> grind [vans]

theorem loadPlan_ne_nil : loadPlan cap cur xs ≠ [] := by
  apply List.ne_nil_of_length_pos
  simp [length_loadPlan]

theorem loadPlan_fits (h : cur.sum ≤ cap) (g : ∀ x ∈ xs, x ≤ cap) :
    ∀ v ∈ loadPlan cap cur xs, v.sum ≤ cap := by
  fun_induction loadPlan cap cur xs <;> simp_all

theorem loadPlan_delivers {x : Nat} (h : x ∈ xs) : ∃ v ∈ loadPlan cap cur xs, x ∈ v := by
  rw [← List.mem_flatten, flatten_loadPlan]
  simp [h]

theorem vans_le (l : Nat) : vans cap l xs ≤ xs.length := by
  fun_induction vans cap l xs <;> grind

theorem vans_small (l : Nat) (h : l + xs.sum ≤ cap) : vans cap l xs = 0 := by
  induction xs generalizing l <;> grind [vans]

theorem vans_skip (l : Nat) (h : l + cur.sum ≤ cap) :
    vans cap l (cur ++ xs) = vans cap (l + cur.sum) xs := by
  induction cur generalizing l <;> grind [vans]

theorem vans_stays_ahead (a b : Nat) :
    (a ≤ b → vans cap a xs ≤ vans cap b xs) ∧ vans cap a xs ≤ vans cap b xs + 1 := by
  induction xs generalizing a b with
  | nil => simp [vans]
  | cons x xs ih =>
    have := ih (a + x) (b + x)
    have := ih (a + x) x
    have := ih x (b + x)
    clear ih
    grind [vans]

theorem vans_mono {a b : Nat} (h : a ≤ b) : vans cap a xs ≤ vans cap b xs := by
  exact (vans_stays_ahead cap xs a b).1 h

theorem vans_optimal (plan : List (List Nat)) (l : Nat) (h : ∀ v ∈ plan, v.sum ≤ cap) :
    vans cap l plan.flatten ≤ plan.length := by
  induction plan generalizing l with
  | nil => simp [vans]
  | cons v plan ih =>
    rw [List.forall_mem_cons] at h
    have h1 := (vans_stays_ahead cap (v ++ plan.flatten) l 0).2
    rw [vans_skip cap v _ 0 (by omega)] at h1
    have := ih (0 + v.sum) h.2
    grind

theorem vans_prefix (l : Nat) : vans cap l cur ≤ vans cap l (cur ++ xs) := by
  fun_induction vans cap l cur <;> grind [vans]

end Loading

theorem leaps_mono {a b : Nat} {xs : List Nat} (h : a ≤ b) (g : leaps a xs) : leaps b xs := by
  induction xs generalizing a b with
  | nil => rfl
  | cons x xs ih =>
    have := @ih (max a x - 1) (max b x - 1) (by omega)
    grind [leaps]

theorem leaps_far {s : Nat} {xs : List Nat} (h : xs.length ≤ s) : leaps s xs := by
  induction xs generalizing s <;> grind [leaps]

theorem leaps_no_zero {xs : List Nat} (s : Nat) (h : 0 ∉ xs) : leaps s xs := by
  induction xs generalizing s <;> grind [leaps]

theorem leaps_prefix {s : Nat} {a b : List Nat} (h : leaps s (a ++ b)) : leaps s a := by
  fun_induction leaps s a <;> grind [leaps]

theorem leaps_append {s : Nat} {a b : List Nat} (h : leaps s a) (g : leaps 0 b) :
    leaps s (a ++ b) := by
  induction a generalizing s with
  | nil => exact leaps_mono (Nat.zero_le s) g
  | cons x a ih => grind [leaps]

theorem leaps_pit (s n : Nat) : leaps s (List.replicate n 0) ↔ n ≤ s := by
  induction n generalizing s <;> grind [leaps, List.replicate_succ]

theorem reserve_nonneg (xs : List Int) : 0 ≤ reserve xs := by
  cases xs <;> grind [reserve]

theorem drives_iff (t : Int) (xs : List Int) : drives t xs ↔ reserve xs ≤ t := by
  induction xs generalizing t <;> grind [drives, reserve]

theorem drives_mono {s t : Int} {xs : List Int} (h : drives s xs) (g : s ≤ t) : drives t xs := by
  rw [drives_iff] at *
  omega

theorem exists_tank (xs : List Int) : ∃ t, drives t xs ∧ ¬drives (t - 1) xs := by
  exists reserve xs
  grind [drives_iff]

theorem reserve_sum (xs : List Int) : 0 ≤ reserve xs + xs.sum := by
  induction xs <;> grind [reserve]

theorem reserve_append (a b : List Int) :
    reserve (a ++ b) = max (reserve a) (reserve b - a.sum) := by
  have := reserve_nonneg b
  induction a <;> grind [reserve]

theorem drives_append (t : Int) (a b : List Int) :
    drives t (a ++ b) ↔ drives t a ∧ drives (t + a.sum) b := by
  simp only [drives_iff, reserve_append]
  omega

theorem dipLoop_correct (xs : List Int) : dipLoop 0 0 xs = -reserve xs := by
  have h : ∀ l d, dipLoop l d xs = min d (l - reserve xs) := by
    induction xs <;> grind [dipLoop, reserve]
  have := reserve_nonneg xs
  grind

theorem lowest_point (xs : List Int) : ∃ a b, xs = a ++ b ∧ reserve xs + a.sum = 0 := by
  induction xs with
  | nil => exact ⟨[], [], rfl, rfl⟩
  | cons x xs ih =>
    by_cases h : reserve xs ≤ x
    · refine ⟨[], x :: xs, rfl, ?_⟩
      grind [reserve]
    · obtain ⟨a, b, rfl, e⟩ := ih
      refine ⟨x :: a, b, rfl, ?_⟩
      grind [reserve]

theorem circuit_start {xs : List Int} (h : 0 ≤ xs.sum) :
    ∃ a b, xs = a ++ b ∧ drives 0 (b ++ a) := by
  obtain ⟨a, b, rfl, e⟩ := lowest_point xs
  refine ⟨a, b, rfl, ?_⟩
  rw [drives_iff]
  grind [reserve_append]

theorem circuit_needs_fuel {a b : List Int} (h : drives 0 (b ++ a)) : 0 ≤ (a ++ b).sum := by
  have := reserve_sum (b ++ a)
  grind [drives_iff]

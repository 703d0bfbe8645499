/-! Dials with finitely many positions, bounded levels, and searching over `Fin`. -/

namespace Dial

variable {n : Nat}

def up (i : Fin (n + 1)) : Fin (n + 1) := if h : i.val < n then ⟨i.val + 1, by omega⟩ else i

def down (i : Fin (n + 1)) : Fin (n + 1) := ⟨i.val - 1, by omega⟩

def cycle (i : Fin (n + 1)) : Fin (n + 1) := if h : i.val < n then ⟨i.val + 1, by omega⟩ else 0

def snap (n k : Nat) : Fin (n + 1) := ⟨min k n, by omega⟩

def press (i : Fin (n + 1)) : List Bool → Fin (n + 1)
  | [] => i
  | true :: bs => press (up i) bs
  | false :: bs => press (down i) bs

def spin (i : Fin (n + 1)) : Nat → Fin (n + 1)
  | 0 => i
  | k + 1 => cycle (spin i k)

def parse (n k : Nat) : Option (Fin n) := if h : k < n then some ⟨k, h⟩ else none

def highest : (n : Nat) → (Fin n → Bool) → Option (Fin n)
  | 0, _ => none
  | n + 1, p =>
    if p (Fin.last n) then some (Fin.last n)
    else (highest n fun i => p i.castSucc).map Fin.castSucc

theorem val_up (i : Fin (n + 1)) : (up i).val = min (i.val + 1) n := by
  unfold up
  split
  · simp only
    omega
  · omega

theorem val_down (i : Fin (n + 1)) : (down i).val = i.val - 1 := by
  rfl

theorem val_snap (k : Nat) : (snap n k).val = min k n := by
  simp [snap]

theorem val_cycle (i : Fin (n + 1)) : (cycle i).val = if i.val < n then i.val + 1 else 0 := by
  unfold cycle
  split <;> simp

theorem up_castSucc (i : Fin n) : up i.castSucc = i.succ := by
  ext
  simp only [val_up, Fin.val_castSucc, Fin.val_succ]
  omega

theorem down_succ (i : Fin n) : down i.succ = i.castSucc := by
  apply Fin.ext
  simp [val_down]

theorem up_eq_self_iff (i : Fin (n + 1)) : up i = i ↔ i = Fin.last n := by
  simp only [Fin.ext_iff, val_up, Fin.val_last]
  omega

theorem down_up {i : Fin (n + 1)} (h : i ≠ Fin.last n) : down (up i) = i := by
  cases i using Fin.lastCases with
  | last => contradiction
  | cast j => rw [up_castSucc, down_succ]

theorem up_down {i : Fin (n + 1)} (h : i ≠ 0) : up (down i) = i := by
  obtain ⟨j, rfl⟩ := Fin.eq_succ_of_ne_zero h
  rw [down_succ, up_castSucc]

theorem up_mono {i j : Fin (n + 1)} (h : i ≤ j) : up i ≤ up j := by
  rw [Fin.le_def, val_up, val_up]
  omega

theorem down_mono {i j : Fin (n + 1)} (h : i ≤ j) : down i ≤ down j := by
  grind [val_down]

theorem down_le_iff (i j : Fin (n + 1)) : down i ≤ j ↔ i ≤ up j := by
  simp only [Fin.le_def, val_down, val_up]
  omega

theorem rev_up (i : Fin (n + 1)) : (up i).rev = down i.rev := by
  ext
  simp only [Fin.val_rev, val_up, val_down]
  omega

theorem rev_down (i : Fin (n + 1)) : (down i).rev = up i.rev := by
  rw [← Fin.rev_inj, rev_up]
  simp

theorem snap_val (i : Fin (n + 1)) : snap n i.val = i := by
  ext
  rw [val_snap]
  omega

theorem up_snap (k : Nat) : up (snap n k) = snap n (k + 1) := by
  apply Fin.ext
  grind [val_up, val_snap]

theorem snap_eq_last_iff (k : Nat) : snap n k = Fin.last n ↔ n ≤ k := by
  rw [Fin.ext_iff, val_snap, Fin.val_last]
  omega

theorem press_append (i : Fin (n + 1)) (as bs : List Bool) :
    press i (as ++ bs) = press (press i as) bs := by
  fun_induction press i as <;> simp_all [press]

theorem press_mono {i j : Fin (n + 1)} (h : i ≤ j) (bs : List Bool) : press i bs ≤ press j bs := by
  induction bs generalizing i j with
  | nil => exact h
  | cons b bs ih =>
    cases b
    · exact ih (down_mono h)
    · exact ih (up_mono h)

theorem rev_press (i : Fin (n + 1)) (bs : List Bool) :
    (press i bs).rev = press i.rev (bs.map not) := by
  fun_induction press i bs <;> simp_all [press, rev_up, rev_down]

theorem press_le (i : Fin (n + 1)) (bs : List Bool) : (press i bs).val ≤ i.val + bs.count true := by
  fun_induction press i bs <;> grind [val_up, val_down]

theorem hold_up (i : Fin (n + 1)) (k : Nat) : press i (List.replicate k true) = snap n (i + k) := by
  induction k generalizing i with
  | zero => simp [press, snap_val]
  | succ k ih =>
    rw [List.replicate_succ, press, ih]
    ext
    simp only [val_snap, val_up]
    omega

theorem hold_down (i : Fin (n + 1)) (k : Nat) : (press i (List.replicate k false)).val = i - k := by
  induction k generalizing i with
  | zero => rfl
  | succ k ih =>
    rw [List.replicate_succ, press, ih, val_down]
    omega

theorem blind_setting (j : Fin (n + 1)) : ∃ bs, ∀ i, press i bs = j := by
  refine ⟨List.replicate n false ++ List.replicate j true, fun i => ?_⟩
  rw [press_append, hold_up, hold_down]
  ext
  rw [val_snap]
  omega

theorem cycle_injective {i j : Fin (n + 1)} (h : cycle i = cycle j) : i = j := by
  rw [Fin.ext_iff] at h ⊢
  grind [val_cycle]

theorem cycle_last : cycle (Fin.last n) = 0 := by
  simp [cycle]

theorem cycle_castSucc (i : Fin n) : cycle i.castSucc = i.succ := by
  ext
  simp [val_cycle]

theorem cycle_surjective (j : Fin (n + 1)) : ∃ i, cycle i = j := by
  cases j using Fin.cases with
  | zero => exact ⟨_, cycle_last⟩
  | succ j => exact ⟨_, cycle_castSucc j⟩

theorem cycle_mod (i : Fin (n + 1)) : (cycle i).val = (i.val + 1) % (n + 1) := by
  rw [val_cycle]
  split
  · rw [Nat.mod_eq_of_lt]
    omega
  · have : i.val = n := by omega
    simp [this]

theorem val_spin (i : Fin (n + 1)) (k : Nat) : (spin i k).val = (i.val + k) % (n + 1) := by
  induction k with
  | zero => simp [spin, Nat.mod_eq_of_lt i.isLt]
  | succ k ih => simp [spin, cycle_mod, ih, Nat.add_assoc]

theorem spin_full (i : Fin (n + 1)) : spin i (n + 1) = i := by
  ext
  rw [val_spin, Nat.add_mod_right, Nat.mod_eq_of_lt i.isLt]

theorem spin_from_zero (j : Fin (n + 1)) : spin 0 j.val = j := by
  induction j using Fin.induction with
  | zero => rfl
  | succ j ih => simp_all [spin, cycle_castSucc]

theorem spin_injective {i j : Fin (n + 1)} {k : Nat} (h : spin i k = spin j k) : i = j := by
  induction k with
  | zero => exact h
  | succ k ih => exact ih (cycle_injective h)

theorem spin_eq_foldl (i : Fin (n + 1)) (k : Nat) :
    spin i k = Fin.foldl k (fun j _ => cycle j) i := by
  induction k <;> simp_all [spin, Fin.foldl_succ_last]

theorem parse_eq_some {k : Nat} {i : Fin n} : parse n k = some i ↔ k = i.val := by
  unfold parse
  split
  · simp [Fin.ext_iff]
  · grind

theorem parse_val (i : Fin n) : parse n i.val = some i := by
  simp [parse_eq_some]

theorem mapM_parse (l : List (Fin n)) : (l.map Fin.val).mapM (parse n) = some l := by
  induction l with
  | nil => rfl
  | cons i l ih =>
    rw [List.map_cons, List.mapM_cons, ih, parse_val]
    rfl

theorem map_val_parse (l : List Nat) : (l.filterMap (parse n)).map Fin.val = l.filter (· < n) := by
  induction l with
  | nil => rfl
  | cons k l ih => by_cases h : k < n <;> simp [parse, h, ih]

theorem highest_holds {p : Fin n → Bool} {i : Fin n} (h : highest n p = some i) : p i := by
  induction n with
  | zero => exact i.elim0
  | succ n ih =>
    rw [highest] at h
    split at h
    · simp_all
    · obtain ⟨j, hj, rfl⟩ := Option.map_eq_some_iff.mp h
      exact ih hj

theorem highest_ge {p : Fin n → Bool} {j : Fin n} (h : p j) :
    ∃ i, highest n p = some i ∧ j ≤ i := by
  induction n with
  | zero => exact j.elim0
  | succ n ih =>
    by_cases hl : p (Fin.last n)
    · exact ⟨Fin.last n, by simp [highest, hl], Fin.le_last j⟩
    · cases j using Fin.lastCases with
      | last => contradiction
      | cast j =>
        obtain ⟨i, hi, hle⟩ := ih (p := fun i => p i.castSucc) h
        exact ⟨i.castSucc, by simp [highest, hl, hi], hle⟩

theorem highest_eq_none {p : Fin n → Bool} : highest n p = none ↔ ∀ i, ¬p i := by
  constructor
  · intro h i hi
    obtain ⟨j, hj, -⟩ := highest_ge hi
    simp [h] at hj
  · intro h
    cases hp : highest n p with
    | none => rfl
    | some i => exact absurd (highest_holds hp) (h i)

theorem highest_unique {p : Fin n → Bool} {i : Fin n} (hi : p i) (h : ∀ j, p j → j ≤ i) :
    highest n p = some i := by
  obtain ⟨k, hk, hle⟩ := highest_ge hi
  have := h k (highest_holds hk)
  grind

theorem highest_le (i : Fin n) : highest n (· ≤ i) = some i := by
  apply highest_unique <;> simp

theorem highest_mono {p q : Fin n → Bool} (h : ∀ i, p i → q i) {i : Fin n}
    (hi : highest n p = some i) : ∃ j, highest n q = some j ∧ i ≤ j := by
  apply highest_ge
  exact h i (highest_holds hi)

theorem spin_add (i : Fin (n + 1)) (j k : Nat) : spin i (j + k) = spin (spin i j) k := by
  induction k with
  | zero => rfl
  | succ k ih => simp [spin, ih]

theorem spin_laps (i : Fin (n + 1)) (k : Nat) : spin i ((n + 1) * k) = i := by
  induction k with
  | zero => rfl
  | succ k ih => rw [Nat.mul_succ, spin_add, ih, spin_full]

end Dial

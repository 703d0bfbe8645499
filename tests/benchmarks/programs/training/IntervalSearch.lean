/-! Scanning, counting and bisecting a predicate over an interval of natural numbers. -/

def scan (p : Nat → Bool) (lo hi : Nat) : Option Nat :=
  if lo < hi then if p lo then some lo else scan p (lo + 1) hi else none

def lastBelow (p : Nat → Bool) : Nat → Option Nat
  | 0 => none
  | n + 1 => if p n then some n else lastBelow p n

def tally (p : Nat → Bool) : Nat → Nat
  | 0 => 0
  | n + 1 => if p n then tally p n + 1 else tally p n

def bisect (p : Nat → Bool) (lo hi : Nat) : Nat :=
  if lo + 1 < hi then
    if p ((lo + hi) / 2) then bisect p ((lo + hi) / 2) hi else bisect p lo ((lo + hi) / 2)
  else lo
termination_by hi - lo

def cubeRoot (n : Nat) : Nat := bisect (fun k => k ^ 3 ≤ n) 0 (n + 1)

def skip (p : Nat → Bool) (i : Nat) : Nat → Nat
  | 0 => i
  | fuel + 1 => if p i then skip p (i + 1) fuel else i

variable {p q : Nat → Bool} {lo hi k m n : Nat}

theorem scan_empty (h : hi ≤ lo) : scan p lo hi = none := by
  rw [scan, if_neg (by omega)]

theorem scan_sound (h : scan p lo hi = some k) : p k = true := by
  fun_induction scan p lo hi <;> simp_all

theorem scan_range (h : scan p lo hi = some k) : lo ≤ k ∧ k < hi := by
  fun_induction scan p lo hi <;> grind

theorem scan_least (h : scan p lo hi = some k) (h1 : lo ≤ m) (h2 : m < k) : p m = false := by
  fun_induction scan p lo hi with
  | case1 => grind
  | case2 lo _ hp ih =>
    by_cases e : lo = m
    · simp_all
    · exact ih h (by omega)
  | case3 => contradiction

theorem scan_eq_none : scan p lo hi = none ↔ ∀ i, lo ≤ i → i < hi → p i = false := by
  fun_induction scan p lo hi <;> grind

theorem scan_complete (h1 : lo ≤ m) (h2 : m < hi) (hp : p m) : ∃ k, scan p lo hi = some k := by
  cases h : scan p lo hi with
  | none =>
    have := scan_eq_none.mp h m h1 h2
    simp_all
  | some k => exact ⟨k, rfl⟩

theorem scan_le (h : scan p lo hi = some k) (h1 : lo ≤ m) (hp : p m) : k ≤ m := by
  apply Nat.le_of_not_lt
  intro hlt
  simp [scan_least h h1 hlt] at hp

theorem scan_extend (h : scan p lo hi = some k) (hle : hi ≤ n) : scan p lo n = some k := by
  fun_induction scan p lo hi <;> grind [scan]

theorem scan_weaken (hpq : ∀ i, p i → q i) (h : scan p lo hi = some k) :
    ∃ j, scan q lo hi = some j ∧ j ≤ k := by
  obtain ⟨h1, h2⟩ := scan_range h
  have hq := hpq k (scan_sound h)
  obtain ⟨j, hj⟩ := scan_complete h1 h2 hq
  exact ⟨j, hj, scan_le hj h1 hq⟩

theorem scan_never : scan (fun _ => false) lo hi = none := by
  simp [scan_eq_none]

theorem least_witness (h : p n) : ∃ k, p k ∧ ∀ i, p i → k ≤ i := by
  obtain ⟨k, hk⟩ := scan_complete (Nat.zero_le n) (Nat.lt_succ_self n) h
  refine ⟨k, scan_sound hk, ?_⟩
  intro i hi
  exact scan_le hk (Nat.zero_le i) hi

theorem lastBelow_spec (h : lastBelow p n = some k) : k < n ∧ p k := by
  induction n <;> grind [lastBelow]

theorem lastBelow_greatest (h : lastBelow p n = some k) (hm : m < n) (hp : p m) : m ≤ k := by
  induction n with
  | zero => omega
  | succ n ih =>
    rw [lastBelow] at h
    split at h <;> grind

theorem lastBelow_eq_none : lastBelow p n = none ↔ ∀ i, i < n → p i = false := by
  fun_induction lastBelow p n <;> grind

theorem lastBelow_none_iff_scan : lastBelow p n = none ↔ scan p 0 n = none := by
  simp [lastBelow_eq_none, scan_eq_none]

theorem scan_le_lastBelow (h1 : scan p 0 n = some k) (h2 : lastBelow p n = some m) : k ≤ m := by
  apply scan_le h1 (Nat.zero_le m)
  exact (lastBelow_spec h2).2

theorem tally_le : tally p n ≤ n := by
  fun_induction tally p n <;> omega

theorem tally_not : tally p n + tally (fun i => !p i) n = n := by
  induction n with
  | zero => rfl
  | succ n ih => cases h : p n <;> simp [tally, h] <;> omega

theorem tally_mono (h : m ≤ n) : tally p m ≤ tally p n := by
  induction h with
  | refl => omega
  | step _ ih =>
    rw [tally]
    split <;> omega

theorem tally_strict (h : m < n) (hp : p m) : tally p m < tally p n := by
  have := tally_mono (p := p) h
  simp only [tally, hp, if_true] at this
  omega

theorem tally_add_le : tally p (m + n) ≤ tally p m + n := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [← Nat.add_assoc, tally]
    split <;> omega

theorem tally_imp (h : ∀ i, p i → q i) : tally p n ≤ tally q n := by
  induction n <;> grind [tally]

theorem tally_or_and :
    tally (fun i => p i || q i) n + tally (fun i => p i && q i) n = tally p n + tally q n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    simp only [tally]
    grind

theorem tally_or_le : tally (fun i => p i || q i) n ≤ tally p n + tally q n := by
  rw [← tally_or_and]
  omega

theorem tally_pos : 0 < tally p n ↔ ∃ i, i < n ∧ p i := by
  constructor
  · intro h
    induction n <;> grind [tally]
  · rintro ⟨i, hi, hp⟩
    have := tally_strict hi hp
    omega

theorem tally_overlap (h : n < tally p n + tally q n) : ∃ i, i < n ∧ p i ∧ q i := by
  suffices 0 < tally (fun i => p i && q i) n by simpa [tally_pos] using this
  have := @tally_or_and p q n
  have := @tally_le (fun i => p i || q i) n
  omega

theorem tally_thirds : tally (· % 3 == 0) n = (n + 2) / 3 := by
  induction n <;> grind [tally]

theorem tally_threshold : tally (· < k) n = min k n := by
  induction n <;> grind [tally]

theorem tally_select (h : k < tally p n) : ∃ i, i < n ∧ p i ∧ tally p i = k := by
  induction n with
  | zero => simp [tally] at h
  | succ n ih =>
    by_cases hk : k < tally p n
    · obtain ⟨i, hi, hp⟩ := ih hk
      exact ⟨i, by omega, hp⟩
    · refine ⟨n, ?_⟩
      grind [tally]

theorem tally_inj (hm : p m) (hn : p n) (h : tally p m = tally p n) : m = n := by
  have h1 := fun h : m < n => tally_strict h hm
  have h2 := fun h : n < m => tally_strict h hn
  omega

theorem le_bisect : lo ≤ bisect p lo hi := by
  fun_induction bisect p lo hi <;> omega

theorem bisect_lt (h : lo < hi) : bisect p lo hi < hi := by
  fun_induction bisect p lo hi <;> omega

theorem bisect_holds (h : p lo) : p (bisect p lo hi) := by
  fun_induction bisect p lo hi <;> simp_all

theorem bisect_next (h : lo < hi) (hp : p hi = false) : p (bisect p lo hi + 1) = false := by
  fun_induction bisect p lo hi with
  | case1 lo hi _ _ ih => exact ih (by omega) hp
  | case2 lo hi _ hm ih => exact ih (by omega) (by simpa using hm)
  | case3 lo hi hn =>
    obtain rfl : hi = lo + 1 := by omega
    exact hp

theorem exists_crossing (h : lo < hi) (h1 : p lo) (h2 : p hi = false) :
    ∃ i, i < hi ∧ p i ∧ p (i + 1) = false := by
  refine ⟨bisect p lo hi, bisect_lt h, ?_, ?_⟩
  · exact bisect_holds h1
  · exact bisect_next h h2

theorem cubeRoot_le_self (n : Nat) : cubeRoot n ≤ n := by
  apply Nat.le_of_lt_succ
  apply bisect_lt
  omega

theorem cubeRoot_cube_le (n : Nat) : cubeRoot n ^ 3 ≤ n := by
  have := bisect_holds (p := fun k => k ^ 3 ≤ n) (lo := 0) (hi := n + 1) (by simp)
  simpa [cubeRoot] using this

theorem lt_cubeRoot_succ (n : Nat) : n < (cubeRoot n + 1) ^ 3 := by
  have h : n + 1 ≤ (n + 1) ^ 3 := Nat.le_self_pow (by decide) _
  have := bisect_next (p := fun k => k ^ 3 ≤ n) (Nat.succ_pos n)
    (by simpa using Nat.lt_of_succ_le h)
  simpa [cubeRoot] using this

theorem le_cubeRoot : k ≤ cubeRoot n ↔ k ^ 3 ≤ n := by
  constructor
  · intro h
    exact Nat.le_trans (Nat.pow_le_pow_left h 3) (cubeRoot_cube_le n)
  · intro h
    false_or_by_contra
    have : (cubeRoot n + 1) ^ 3 ≤ k ^ 3 := Nat.pow_le_pow_left (by omega) 3
    have := lt_cubeRoot_succ n
    omega

theorem cubeRoot_mono (h : m ≤ n) : cubeRoot m ≤ cubeRoot n := by
  rw [le_cubeRoot]
  have := cubeRoot_cube_le m
  omega

theorem cubeRoot_mul : cubeRoot m * cubeRoot n ≤ cubeRoot (m * n) := by
  rw [le_cubeRoot, Nat.mul_pow]
  apply Nat.mul_le_mul <;> apply cubeRoot_cube_le

theorem cubeRoot_pos (h : 0 < n) : 1 ≤ cubeRoot n := by
  rw [le_cubeRoot]
  omega

theorem skip_bounds : k ≤ skip p k n ∧ skip p k n ≤ k + n := by
  fun_induction skip p k n <;> omega

theorem skip_stops (h : skip p k n < k + n) : p (skip p k n) = false := by
  induction n generalizing k with
  | zero => simp [skip] at h
  | succ n ih => grind [skip]

theorem skip_passes (h1 : k ≤ m) (h2 : m < skip p k n) : p m := by
  fun_induction skip p k n <;> grind

theorem skip_stuck (h : p k = false) : skip p k n = k := by
  cases n <;> simp [skip, h]

theorem skip_skip : skip p (skip p k m) n = skip p k (m + n) := by
  induction m generalizing k with
  | zero => simp [skip]
  | succ m ih =>
    rw [Nat.add_right_comm]
    cases h : p k
    · simp [skip_stuck h]
    · simp [skip, h, ih]

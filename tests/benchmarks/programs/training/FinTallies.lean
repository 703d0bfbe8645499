/-! Totals, peaks and head counts over finitely many stations, by folds over `Fin`. -/

def total (n : Nat) (f : Fin n → Nat) : Nat := Fin.foldr n (fun i s => f i + s) 0

def peak (n : Nat) (f : Fin n → Nat) : Nat := Fin.foldl n (fun s i => max s (f i)) 0

def headCount (n : Nat) (p : Fin n → Bool) : Nat := total n fun i => if p i then 1 else 0

def allClear (n : Nat) (p : Fin n → Bool) : Bool := Fin.foldr n (fun i b => p i && b) true

def readings {α : Type} (n : Nat) (f : Fin n → α) : List α := Fin.foldr n (fun i l => f i :: l) []

variable {n : Nat}

@[simp] theorem total_zero (f : Fin 0 → Nat) : total 0 f = 0 := by
  simp [total]

theorem total_succ (f : Fin (n + 1) → Nat) : total (n + 1) f = f 0 + total n fun i => f i.succ := by
  simp [total, Fin.foldr_succ]

theorem total_last (f : Fin (n + 1) → Nat) :
    total (n + 1) f = total n (fun i => f i.castSucc) + f (Fin.last n) := by
  induction n with
  | zero => simp [total_succ]
  | succ n ih =>
    rw [total_succ, ih, total_succ]
    simp [Nat.add_assoc]

theorem total_const (c : Nat) : total n (fun _ => c) = n * c := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [total_succ, ih]
    grind

theorem total_add (f g : Fin n → Nat) : total n (fun i => f i + g i) = total n f + total n g := by
  induction n with
  | zero => simp
  | succ n ih =>
    simp only [total_succ, ih]
    omega

theorem total_scale (c : Nat) (f : Fin n → Nat) : total n (fun i => c * f i) = c * total n f := by
  induction n <;> simp_all [total_succ, Nat.mul_add]

theorem total_congr {f g : Fin n → Nat} (h : ∀ i, f i = g i) : total n f = total n g := by
  congr 1
  funext i
  exact h i

theorem total_mono {f g : Fin n → Nat} (h : ∀ i, f i ≤ g i) : total n f ≤ total n g := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [total_succ, total_succ]
    apply Nat.add_le_add (h 0)
    exact ih fun i => h i.succ

theorem le_total_at (f : Fin n → Nat) (i : Fin n) : f i ≤ total n f := by
  induction n with
  | zero => exact i.elim0
  | succ n ih =>
    rw [total_succ]
    cases i using Fin.cases with
    | zero => omega
    | succ j =>
      have := ih (fun i => f i.succ) j
      omega

theorem total_eq_zero (f : Fin n → Nat) : total n f = 0 ↔ ∀ i, f i = 0 := by
  induction n with
  | zero => simp
  | succ n ih => simp [total_succ, Fin.forall_fin_succ, ih]

theorem total_pos (f : Fin n → Nat) : 0 < total n f ↔ ∃ i, 0 < f i := by
  simp [Nat.pos_iff_ne_zero, total_eq_zero]

theorem total_bound {f : Fin n → Nat} {c : Nat} (h : ∀ i, f i ≤ c) : total n f ≤ n * c := by
  rw [← total_const]
  exact total_mono h

theorem overloaded_station {f : Fin n → Nat} {c : Nat} (h : n * c < total n f) : ∃ i, c < f i := by
  apply Classical.byContradiction
  intro hn
  have : total n f ≤ n * c := total_bound (by simpa using hn)
  omega

theorem total_rev (f : Fin n → Nat) : total n (fun i => f i.rev) = total n f := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [total_succ, total_last f, ← ih fun i => f i.castSucc]
    simp [Fin.rev_succ, Nat.add_comm]

theorem total_swap {m : Nat} (f : Fin n → Fin m → Nat) :
    total n (fun i => total m (f i)) = total m fun j => total n fun i => f i j := by
  induction n with
  | zero => simp [total_const]
  | succ n ih => simp [total_succ, total_add, ih]

theorem total_eq_sum (f : Fin n → Nat) : total n f = (List.ofFn f).sum := by
  induction n <;> simp_all [total_succ, List.ofFn_succ]

theorem total_odd (n : Nat) : total n (fun i => 2 * i.val + 1) = n * n := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [total_last]
    simp only [Fin.val_castSucc, Fin.val_last, ih]
    grind

theorem total_sub {f g : Fin n → Nat} (h : ∀ i, g i ≤ f i) :
    total n (fun i => f i - g i) + total n g = total n f := by
  rw [← total_add]
  apply total_congr
  intro i
  exact Nat.sub_add_cancel (h i)

theorem total_dvd {f : Fin n → Nat} {d : Nat} (h : ∀ i, d ∣ f i) : d ∣ total n f := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [total_succ]
    exact Nat.dvd_add (h 0) (ih fun i => h i.succ)

@[simp] theorem peak_zero (f : Fin 0 → Nat) : peak 0 f = 0 := by
  simp [peak]

theorem peak_last (f : Fin (n + 1) → Nat) :
    peak (n + 1) f = max (peak n fun i => f i.castSucc) (f (Fin.last n)) := by
  unfold peak
  rw [Fin.foldl_succ_last]

theorem le_peak (f : Fin n → Nat) (i : Fin n) : f i ≤ peak n f := by
  induction n with
  | zero => exact i.elim0
  | succ n ih =>
    rw [peak_last]
    cases i using Fin.lastCases with
    | last => omega
    | cast j =>
      have := ih (fun i => f i.castSucc) j
      omega

theorem peak_le {f : Fin n → Nat} {c : Nat} (h : ∀ i, f i ≤ c) : peak n f ≤ c := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [peak_last, Nat.max_le]
    exact ⟨ih fun i => h _, h _⟩

theorem peak_le_iff (f : Fin n → Nat) (c : Nat) : peak n f ≤ c ↔ ∀ i, f i ≤ c := by
  refine ⟨fun h i => ?_, peak_le⟩
  have := le_peak f i
  omega

theorem peak_le_total (f : Fin n → Nat) : peak n f ≤ total n f := by
  apply peak_le
  exact le_total_at f

theorem total_le_peak (f : Fin n → Nat) : total n f ≤ n * peak n f := by
  exact total_bound (le_peak f)

theorem peak_mono {f g : Fin n → Nat} (h : ∀ i, f i ≤ g i) : peak n f ≤ peak n g := by
  apply peak_le
  intro i
  exact Nat.le_trans (h i) (le_peak g i)

theorem peak_add (f g : Fin n → Nat) : peak n (fun i => f i + g i) ≤ peak n f + peak n g := by
  rw [peak_le_iff]
  intro i
  have := le_peak f i
  have := le_peak g i
  omega

theorem peak_rev (f : Fin n → Nat) : peak n (fun i => f i.rev) = peak n f := by
  apply Nat.le_antisymm
  · exact peak_le fun i => le_peak f _
  · apply peak_le
    intro i
    simpa using le_peak (fun i => f i.rev) i.rev

theorem peak_const (c : Nat) : peak (n + 1) (fun _ => c) = c := by
  apply Nat.le_antisymm
  · simp [peak_le_iff]
  · exact le_peak (fun _ => c) 0

theorem headCount_succ (p : Fin (n + 1) → Bool) :
    headCount (n + 1) p = (if p 0 then 1 else 0) + headCount n fun i => p i.succ := by
  simp [headCount, total_succ]

theorem headCount_le (p : Fin n → Bool) : headCount n p ≤ n := by
  induction n with
  | zero => simp [headCount]
  | succ n ih =>
    have := ih fun i => p i.succ
    rw [headCount_succ]
    split <;> omega

theorem headCount_not (p : Fin n → Bool) : headCount n p + headCount n (fun i => !p i) = n := by
  induction n with
  | zero => simp [headCount]
  | succ n ih =>
    have := ih fun i => p i.succ
    simp only [headCount_succ]
    grind

theorem headCount_mono {p q : Fin n → Bool} (h : ∀ i, p i → q i) :
    headCount n p ≤ headCount n q := by
  apply total_mono
  grind

theorem headCount_or_and (p q : Fin n → Bool) :
    headCount n (fun i => p i || q i) + headCount n (fun i => p i && q i) =
      headCount n p + headCount n q := by
  simp only [headCount, ← total_add]
  apply total_congr
  grind

theorem headCount_eq_zero (p : Fin n → Bool) : headCount n p = 0 ↔ ∀ i, p i = false := by
  simp [headCount, total_eq_zero]

theorem majorities_meet {p q : Fin n → Bool} (h : n < headCount n p + headCount n q) :
    0 < headCount n fun i => p i && q i := by
  have := headCount_or_and p q
  have := headCount_le fun i => p i || q i
  omega

theorem allClear_succ (p : Fin (n + 1) → Bool) :
    allClear (n + 1) p = (p 0 && allClear n fun i => p i.succ) := by
  simp [allClear, Fin.foldr_succ]

theorem allClear_iff (p : Fin n → Bool) : allClear n p ↔ ∀ i, p i := by
  induction n with
  | zero => simp [allClear]
  | succ n ih => simp [allClear_succ, Fin.forall_fin_succ, ih]

theorem allClear_and (p q : Fin n → Bool) :
    allClear n (fun i => p i && q i) = (allClear n p && allClear n q) := by
  rw [Bool.eq_iff_iff]
  simp [allClear_iff, forall_and]

theorem allClear_iff_headCount (p : Fin n → Bool) : allClear n p ↔ headCount n p = n := by
  have h₁ := headCount_not p
  have h₂ := headCount_eq_zero fun i => !p i
  rw [allClear_iff]
  grind

theorem readings_eq_ofFn {α : Type} (f : Fin n → α) : readings n f = List.ofFn f := by
  unfold readings
  induction n with
  | zero => simp
  | succ n ih => rw [Fin.foldr_succ, List.ofFn_succ, ih]

theorem length_readings {α : Type} (f : Fin n → α) : (readings n f).length = n := by
  simp [readings_eq_ofFn]

theorem le_peak_of_mem {f : Fin n → Nat} {x : Nat} (h : x ∈ readings n f) : x ≤ peak n f := by
  rw [readings_eq_ofFn, List.mem_ofFn] at h
  obtain ⟨i, rfl⟩ := h
  apply le_peak

theorem rising_from_start (f : Fin (n + 1) → Nat) (h : ∀ i : Fin n, f i.castSucc ≤ f i.succ)
    (i : Fin (n + 1)) : f 0 ≤ f i := by
  induction i using Fin.induction with
  | zero => exact Nat.le_refl _
  | succ i ih => exact Nat.le_trans ih (h i)

theorem rising_to_end (f : Fin (n + 1) → Nat) (h : ∀ i : Fin n, f i.castSucc ≤ f i.succ)
    (i : Fin (n + 1)) : f i ≤ f (Fin.last n) := by
  induction i using Fin.reverseInduction with
  | last => exact Nat.le_refl _
  | cast i ih => exact Nat.le_trans (h i) ih

theorem peak_of_rising (f : Fin (n + 1) → Nat) (h : ∀ i : Fin n, f i.castSucc ≤ f i.succ) :
    peak (n + 1) f = f (Fin.last n) := by
  apply Nat.le_antisymm
  · exact peak_le (rising_to_end f h)
  · apply le_peak

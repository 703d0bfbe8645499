/-! Integer signals that settle, escape, recur or fade, with explicit thresholds. -/

def Settles (s : Nat → Int) (v : Int) : Prop := ∃ N, ∀ n, N ≤ n → s n = v

def Escapes (s : Nat → Int) : Prop := ∀ B, ∃ N, ∀ n, N ≤ n → B < s n

def Capped (s : Nat → Int) : Prop := ∃ B, ∀ n, s n ≤ B

def Revisits (s : Nat → Int) (v : Int) : Prop := ∀ N, ∃ n, N ≤ n ∧ s n = v

def Tracks (s t : Nat → Int) (ε : Int) : Prop :=
  ∃ N, ∀ n, N ≤ n → s n - t n ≤ ε ∧ t n - s n ≤ ε

def Fades (e : Nat → Nat) : Prop := ∀ k, ∃ N, ∀ n, N ≤ n → k * e n ≤ n

def Climbs (s : Nat → Int) : Prop := ∀ n, s n < s (n + 1)

def skip (k : Nat) (s : Nat → Int) (n : Nat) : Int := s (n + k)

def slope (s : Nat → Int) (n : Nat) : Int := s (n + 1) - s n

def peak (s : Nat → Int) : Nat → Int
  | 0 => s 0
  | n + 1 => max (peak s n) (s (n + 1))

variable {s t u : Nat → Int} {v w ε δ : Int} {e f : Nat → Nat}

theorem skip_zero : skip 0 s = s := by
  rfl

theorem skip_skip (j k : Nat) : skip j (skip k s) = skip (j + k) s := by
  funext n
  simp [skip, Nat.add_assoc]

theorem slope_skip (k : Nat) : slope (skip k s) = skip k (slope s) := by
  funext n
  grind [slope, skip]

theorem le_peak {m n : Nat} (h : m ≤ n) : s m ≤ peak s n := by
  induction n <;> grind [peak]

theorem peak_attained (n : Nat) : ∃ m, m ≤ n ∧ peak s n = s m := by
  induction n with
  | zero => exact ⟨0, by omega, rfl⟩
  | succ n ih =>
    obtain ⟨m, hm, e⟩ := ih
    by_cases h : peak s n ≤ s (n + 1)
    · refine ⟨n + 1, ?_⟩
      grind [peak]
    · refine ⟨m, ?_⟩
      grind [peak]

theorem settles_flat : Settles (fun _ => v) v := by
  simp [Settles]

theorem settles_countdown (k : Nat) : Settles (fun n => ((k - n : Nat) : Int)) 0 := by
  refine ⟨k, fun n hn => ?_⟩
  grind

theorem settles_once (h : Settles s v) (g : Settles s w) : v = w := by
  obtain ⟨N, hN⟩ := h
  obtain ⟨M, hM⟩ := g
  rw [← hN (N + M) (by omega)]
  apply hM
  omega

theorem settles_mix (op : Int → Int → Int) (h : Settles s v) (g : Settles t w) :
    Settles (fun n => op (s n) (t n)) (op v w) := by
  obtain ⟨N, hN⟩ := h
  obtain ⟨M, hM⟩ := g
  refine ⟨max N M, fun n hn => ?_⟩
  grind

theorem settles_gain (c : Int) (h : Settles s v) : Settles (fun n => c * s n) (c * v) := by
  exact settles_mix (· * ·) settles_flat h

theorem settles_skip (k : Nat) : Settles (skip k s) v ↔ Settles s v := by
  constructor
  · rintro ⟨N, h⟩
    refine ⟨N + k, fun n hn => ?_⟩
    have := h (n - k) (by omega)
    grind [skip]
  · rintro ⟨N, h⟩
    refine ⟨N, fun n hn => ?_⟩
    apply h
    omega

theorem settles_slope (h : Settles s v) : Settles (slope s) 0 := by
  obtain ⟨N, h⟩ := h
  exists N
  grind [slope]

theorem settles_of_slope (h : Settles (slope s) 0) : ∃ v, Settles s v := by
  obtain ⟨N, h⟩ := h
  refine ⟨s N, N, fun n hn => ?_⟩
  induction hn with
  | refl => rfl
  | step hm ih =>
    have := h _ hm
    grind [slope]

theorem settles_capped (h : Settles s v) : Capped s := by
  obtain ⟨N, h⟩ := h
  refine ⟨max v (peak s N), fun n => ?_⟩
  by_cases hn : N ≤ n
  · grind
  · have : s n ≤ peak s N := le_peak (by omega)
    omega

theorem settles_revisits (h : Settles s v) : Revisits s v := by
  intro M
  obtain ⟨N, h⟩ := h
  refine ⟨max M N, ?_⟩
  grind

theorem revisits_only_rest (h : Settles s v) (g : Revisits s w) : w = v := by
  obtain ⟨N, h⟩ := h
  obtain ⟨n, hn, rfl⟩ := g N
  exact h n hn

theorem blink_revisits : Revisits (fun n => (n : Int) % 2) 1 := by
  intro N
  refine ⟨2 * N + 1, by omega, ?_⟩
  grind

theorem blink_never_settles : ¬ Settles (fun n => (n : Int) % 2) v := by
  rintro ⟨N, h⟩
  have h1 := h N (by omega)
  have h2 := h (N + 1) (by omega)
  grind

theorem not_revisits : ¬ Revisits s v ↔ ∃ N, ∀ n, N ≤ n → s n ≠ v := by
  simp [Revisits]

theorem revisits_of_skip (k : Nat) (h : Revisits (skip k s) v) : Revisits s v := by
  intro N
  obtain ⟨n, hn, e⟩ := h N
  exact ⟨n + k, by omega, e⟩

theorem ramp_escapes : Escapes (fun n => n) := by
  intro B
  refine ⟨B.toNat + 1, fun n hn => ?_⟩
  grind

theorem escapes_above (h : Escapes s) (g : ∀ n, s n ≤ t n) : Escapes t := by
  intro B
  obtain ⟨N, hN⟩ := h B
  refine ⟨N, fun n hn => ?_⟩
  exact Int.lt_of_lt_of_le (hN n hn) (g n)

theorem escapes_not_capped (h : Escapes s) : ¬ Capped s := by
  rintro ⟨B, hB⟩
  obtain ⟨N, hN⟩ := h B
  specialize hN N (Nat.le_refl N)
  grind

theorem escapes_not_settles (h : Escapes s) : ¬ Settles s v := by
  intro g
  apply escapes_not_capped h
  exact settles_capped g

theorem escapes_not_revisits (h : Escapes s) : ¬ Revisits s v := by
  rw [not_revisits]
  obtain ⟨N, hN⟩ := h v
  exists N
  grind

theorem escapes_minus_capped (h : Escapes s) (g : Capped t) : Escapes (fun n => s n - t n) := by
  intro B
  obtain ⟨C, hC⟩ := g
  obtain ⟨N, hN⟩ := h (B + C)
  refine ⟨N, ?_⟩
  grind

theorem escapes_halved (h : Escapes s) : Escapes (fun n => s n / 2) := by
  intro B
  obtain ⟨N, hN⟩ := h (2 * B + 1)
  refine ⟨N, ?_⟩
  grind

theorem escapes_lower (h : Escapes s) (g : Escapes t) : Escapes (fun n => min (s n) (t n)) := by
  intro B
  obtain ⟨N, hN⟩ := h B
  obtain ⟨M, hM⟩ := g B
  refine ⟨N + M, ?_⟩
  grind

theorem peak_escapes (h : ¬ Capped s) : Escapes (peak s) := by
  intro B
  simp [Capped] at h
  obtain ⟨N, hN⟩ := h B
  refine ⟨N, fun n hn => ?_⟩
  have := le_peak (s := s) hn
  omega

theorem capped_peak : Capped (peak s) ↔ Capped s := by
  constructor
  · rintro ⟨B, h⟩
    exact ⟨B, fun n => Int.le_trans (le_peak (Nat.le_refl n)) (h n)⟩
  · rintro ⟨B, h⟩
    refine ⟨B, fun n => ?_⟩
    induction n <;> grind [peak]

theorem climbs_iff : Climbs s ↔ ∀ n, 0 < slope s n := by
  simp [Climbs, slope]

theorem climbs_gain (h : Climbs s) (n : Nat) : s 0 + n ≤ s n := by
  induction n with
  | zero => simp
  | succ n ih =>
    have := h n
    omega

theorem climbs_escapes (h : Climbs s) : Escapes s := by
  intro B
  refine ⟨(B - s 0).toNat + 1, fun n hn => ?_⟩
  have := climbs_gain h n
  omega

theorem climbs_peak (h : Climbs s) : peak s = s := by
  funext n
  induction n <;> grind [peak, Climbs]

theorem tracks_self (h : 0 ≤ ε) : Tracks s s ε := by
  simp [Tracks, h]

theorem tracks_swap (h : Tracks s t ε) : Tracks t s ε := by
  obtain ⟨N, h⟩ := h
  exact ⟨N, fun n hn => (h n hn).symm⟩

theorem tracks_margin (h : Tracks s t ε) : 0 ≤ ε := by
  obtain ⟨N, h⟩ := h
  have := h N (Nat.le_refl _)
  omega

theorem tracks_chain (h : Tracks s t ε) (g : Tracks t u δ) : Tracks s u (ε + δ) := by
  rcases h with ⟨N, hN⟩
  rcases g with ⟨M, hM⟩
  refine ⟨max N M, fun n hn => ?_⟩
  have := hN n (by omega)
  have := hM n (by omega)
  omega

theorem tracks_slope (h : Tracks s t ε) : Tracks (slope s) (slope t) (2 * ε) := by
  obtain ⟨N, h⟩ := h
  refine ⟨N, fun n hn => ?_⟩
  have := h (n + 1) (by omega)
  grind [slope]

theorem tracks_escapes (h : Tracks s t ε) (g : Escapes s) : Escapes t := by
  intro B
  obtain ⟨N, hN⟩ := h
  obtain ⟨M, hM⟩ := g (B + ε)
  refine ⟨max N M, ?_⟩
  grind

theorem fades_bounded (c : Nat) (h : ∀ n, e n ≤ c) : Fades e := by
  intro k
  refine ⟨k * c, fun n hn => ?_⟩
  have := Nat.mul_le_mul_left k (h n)
  omega

theorem fades_sum (h : Fades e) (g : Fades f) : Fades (fun n => e n + f n) := by
  intro k
  obtain ⟨N, hN⟩ := h (2 * k)
  obtain ⟨M, hM⟩ := g (2 * k)
  refine ⟨max N M, fun n hn => ?_⟩
  have h1 := hN n (by omega)
  have h2 := hM n (by omega)
  grind

theorem fades_scaled (c : Nat) (h : Fades e) : Fades (fun n => c * e n) := by
  intro k
  simpa [Nat.mul_assoc] using h (k * c)

theorem drift_does_not_fade : ¬ Fades (fun n => n) := by
  intro h
  obtain ⟨N, hN⟩ := h 2
  specialize hN (N + 1) (by omega)
  grind

theorem fades_below (h : Fades e) (g : ∀ n, f n ≤ e n) : Fades f := by
  intro k
  obtain ⟨N, hN⟩ := h k
  refine ⟨N, fun n hn => ?_⟩
  refine Nat.le_trans ?_ (hN n hn)
  exact Nat.mul_le_mul_left k (g n)

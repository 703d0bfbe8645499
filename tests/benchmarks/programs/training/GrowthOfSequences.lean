/-! Rising, repeating and dominated sequences of natural numbers. -/

namespace Growth

def Rising (f : Nat → Nat) : Prop := ∀ n, f n < f (n + 1)

def Falling (f : Nat → Nat) : Prop := ∀ n, f (n + 1) ≤ f n

def Repeats (f : Nat → Nat) (t : Nat) : Prop := ∀ n, f (n + t) = f n

def Within (f g : Nat → Nat) : Prop := ∃ c, ∀ n, f n ≤ c * g n

def FromSome (P : Nat → Prop) : Prop := ∃ s, ∀ n, s ≤ n → P n

def splitCost (n : Nat) : Nat := if n ≤ 1 then 0 else splitCost (n / 2) + splitCost (n - n / 2) + 1

def shrinkCost (n : Nat) : Nat := if n = 0 then 0 else shrinkCost (n / 3) + n

variable {f g h : Nat → Nat} {m n s t : Nat} {P Q : Nat → Prop}

theorem Rising.add_le (hf : Rising f) (m k : Nat) : f m + k ≤ f (m + k) := by
  induction k with
  | zero => simp
  | succ k ih =>
    have := hf (m + k)
    grind

theorem Rising.self_le (hf : Rising f) (n : Nat) : n ≤ f n := by
  have := hf.add_le 0 n
  grind

theorem Rising.lt (hf : Rising f) (hmn : m < n) : f m < f n := by
  induction hmn with
  | refl => exact hf m
  | step _ ih => exact Nat.lt_trans ih (hf _)

theorem Rising.le (hf : Rising f) (hmn : m ≤ n) : f m ≤ f n := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le hmn
  have := hf.add_le m k
  omega

theorem Rising.reflect (hf : Rising f) (hmn : f m ≤ f n) : m ≤ n := by
  false_or_by_contra
  have := hf.lt (m := n) (n := m) (by omega)
  omega

theorem Rising.inj (hf : Rising f) (e : f m = f n) : m = n := by
  apply Nat.le_antisymm <;> apply hf.reflect <;> omega

theorem Rising.after (hf : Rising f) (hg : Rising g) : Rising fun n => f (g n) := by
  intro n
  exact hf.lt (hg n)

theorem Rising.product (hf : Rising f) (hg : Rising g) : Rising fun n => f n * g n := by
  intro n
  exact Nat.mul_lt_mul'' (hf n) (hg n)

theorem Rising.skips (hf : Rising f) {x : Nat} (h1 : f n < x) (h2 : x < f (n + 1)) : f m ≠ x := by
  rintro rfl
  rcases Nat.lt_or_ge n m with hc | hc
  · have : f (n + 1) ≤ f m := hf.le hc
    omega
  · have := hf.le hc
    omega

theorem Rising.involution (hf : Rising f) (e : ∀ n, f (f n) = n) (n : Nat) : f n = n := by
  have := hf.self_le n
  have := hf.self_le (f n)
  grind

theorem Rising.locate (hf : Rising f) {x : Nat} (hx : f 0 ≤ x) : ∃ n, f n ≤ x ∧ x < f (n + 1) := by
  suffices ∀ k, x < f k → ∃ n, f n ≤ x ∧ x < f (n + 1) from this (x + 1) (hf.self_le _)
  intro k hk
  induction k with
  | zero => omega
  | succ k ih =>
    by_cases hlt : x < f k
    · exact ih hlt
    · exact ⟨k, by omega, hk⟩

theorem rising_pow {b : Nat} (hb : 1 < b) : Rising (b ^ ·) := by
  intro n
  exact Nat.pow_lt_pow_succ hb

theorem rising_oblong : Rising fun n => n * (n + 1) := by
  intro n
  grind

theorem Falling.le (hf : Falling f) (hmn : m ≤ n) : f n ≤ f m := by
  induction hmn with
  | refl => omega
  | step _ ih => exact Nat.le_trans (hf _) ih

theorem Falling.stays_zero (hf : Falling f) (h0 : f m = 0) : FromSome (f · = 0) := by
  refine ⟨m, fun n hn => ?_⟩
  have := hf.le hn
  omega

theorem Falling.stalls (hf : Falling f) : ∃ n, f (n + 1) = f n := by
  false_or_by_contra
  have key (n : Nat) : f n + n ≤ f 0 := by
    induction n with
    | zero => omega
    | succ n ih =>
      have := hf n
      grind
  have := key (f 0 + 1)
  omega

theorem Rising.not_falling (hf : Rising f) : ¬ Falling f := by
  intro hg
  have := hf 0
  have := hg 0
  omega

theorem falling_div (c : Nat) : Falling fun n => c / (n + 1) := by
  intro n
  apply Nat.div_le_div_left <;> omega

theorem Rising.countdown (hf : Rising f) (c : Nat) : Falling fun n => c - f n := by
  intro n
  specialize hf n
  dsimp only
  omega

theorem repeats_mod (t : Nat) : Repeats (· % t) t := by
  simp [Repeats]

theorem Repeats.add (hs : Repeats f s) (ht : Repeats f t) : Repeats f (s + t) := by
  intro n
  rw [← Nat.add_assoc, ht, hs]

theorem Repeats.of_dvd (hs : Repeats f s) (hd : s ∣ t) : Repeats f t := by
  obtain ⟨k, rfl⟩ := hd
  induction k with
  | zero => simp [Repeats]
  | succ k ih => exact ih.add hs

theorem Repeats.sub (hs : Repeats f s) (ht : Repeats f t) (hle : t ≤ s) : Repeats f (s - t) := by
  intro n
  rw [← ht, ← hs n]
  congr 1
  omega

theorem Repeats.at_mod (ht : Repeats f t) (n : Nat) : f (n % t) = f n := by
  have := ht.of_dvd (Nat.dvd_mul_right t (n / t)) (n % t)
  rw [Nat.mod_add_div] at this
  exact this.symm

theorem Repeats.mod (hs : Repeats f s) (ht : Repeats f t) : Repeats f (s % t) := by
  rw [Nat.mod_def]
  apply hs.sub
  · exact ht.of_dvd (Nat.dvd_mul_right ..)
  · apply Nat.mul_div_le

theorem Repeats.gcd (hs : Repeats f s) (ht : Repeats f t) : Repeats f (Nat.gcd s t) := by
  induction s, t using Nat.gcd.induction with
  | H0 t => simpa using ht
  | H1 s t _ ih =>
    rw [Nat.gcd_rec]
    exact ih (ht.mod hs) hs

theorem Repeats.constant (hs : Repeats f s) (ht : Repeats f t) (hc : Nat.gcd s t = 1) :
    f n = f 0 := by
  have := (hs.gcd ht).at_mod n
  simpa [hc, Nat.mod_one] using this.symm

theorem Repeats.sum (hf : Repeats f s) (hg : Repeats g t) :
    Repeats (fun n => f n + g n) (Nat.lcm s t) := by
  intro n
  have h1 := hf.of_dvd (Nat.dvd_lcm_left s t) n
  have h2 := hg.of_dvd (Nat.dvd_lcm_right s t) n
  simp [h1, h2]

theorem Repeats.bounded (hf : Repeats f t) (ht : 0 < t) (hb : ∀ i, i < t → f i ≤ m) : f n ≤ m := by
  rw [← hf.at_mod]
  exact hb _ (Nat.mod_lt n ht)

theorem Rising.period_zero (hf : Rising f) (ht : Repeats f t) : t = 0 := by
  simpa using hf.inj (ht 0)

theorem within_of_le (hle : ∀ n, f n ≤ g n) : Within f g := by
  exact ⟨1, by simpa using hle⟩

theorem Within.trans (h1 : Within f g) (h2 : Within g h) : Within f h := by
  obtain ⟨c, hc⟩ := h1
  obtain ⟨d, hd⟩ := h2
  refine ⟨c * d, fun n => ?_⟩
  rw [Nat.mul_assoc]
  exact Nat.le_trans (hc n) (Nat.mul_le_mul_left c (hd n))

theorem Within.sum (h1 : Within f h) (h2 : Within g h) : Within (fun n => f n + g n) h := by
  obtain ⟨c, hc⟩ := h1
  obtain ⟨d, hd⟩ := h2
  refine ⟨c + d, fun n => ?_⟩
  rw [Nat.add_mul]
  exact Nat.add_le_add (hc n) (hd n)

theorem Within.vanishes (hw : Within f g) (h0 : g n = 0) : f n = 0 := by
  rcases hw with ⟨c, hc⟩
  simpa [h0] using hc n

theorem square_not_within : ¬ Within (fun n => n * n) id := by
  rintro ⟨c, hc⟩
  specialize hc (c + 1)
  simp only [id, Nat.succ_mul] at hc
  omega

theorem FromSome.both (hp : FromSome P) (hq : FromSome Q) : FromSome fun n => P n ∧ Q n := by
  obtain ⟨s, hs⟩ := hp
  obtain ⟨t, ht⟩ := hq
  refine ⟨max s t, ?_⟩
  grind

theorem FromSome.witness (hp : FromSome P) (b : Nat) : ∃ n, b < n ∧ P n := by
  obtain ⟨s, hs⟩ := hp
  exact ⟨s + b + 1, by omega, hs _ (by omega)⟩

theorem FromSome.along (hp : FromSome P) (hf : Rising f) : FromSome fun n => P (f n) := by
  obtain ⟨s, hs⟩ := hp
  refine ⟨s, fun n hn => hs _ ?_⟩
  exact Nat.le_trans hn (hf.self_le n)

theorem fromSome_of_step (h0 : P s) (step : ∀ n, P n → P (n + 1)) : FromSome P := by
  exists s
  intro n hn
  induction hn <;> grind

theorem not_fromSome_even : ¬ FromSome (· % 2 = 0) := by
  rintro ⟨s, hs⟩
  have := hs (2 * s + 1) (by omega)
  omega

theorem splitCost_eq (n : Nat) : splitCost n = n - 1 := by
  fun_induction splitCost n <;> omega

theorem falling_budget (c : Nat) : Falling fun n => c - splitCost n := by
  grind [Falling, splitCost_eq]

theorem shrinkCost_le (n : Nat) : 2 * shrinkCost n ≤ 3 * n := by
  fun_induction shrinkCost n <;> omega

theorem le_shrinkCost (n : Nat) : n ≤ shrinkCost n := by
  unfold shrinkCost
  split <;> omega

theorem shrinkCost_within : Within shrinkCost id := by
  refine ⟨2, fun n => ?_⟩
  have := shrinkCost_le n
  grind

theorem within_shrinkCost : Within splitCost shrinkCost := by
  apply within_of_le
  intro n
  have := le_shrinkCost n
  grind [splitCost_eq]

theorem thirds_bound (h0 : f 0 = 0) (step : ∀ n, 0 < n → f n ≤ f (n / 3) + n) (n : Nat) :
    f n ≤ shrinkCost n := by
  induction n using Nat.strongRecOn with
  | _ n ih =>
    rw [shrinkCost]
    split
    · simp_all
    · have := ih (n / 3) (by omega)
      have := step n (by omega)
      omega

end Growth

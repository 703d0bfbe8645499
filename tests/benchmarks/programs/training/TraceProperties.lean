/-! Properties of infinite timelines: holding from now on, sooner or later, and responding. -/

abbrev Timeline := Nat → Prop

def Henceforth (p : Timeline) (t : Nat) : Prop := ∀ u, t ≤ u → p u

def Someday (p : Timeline) (t : Nat) : Prop := ∃ u, t ≤ u ∧ p u

def Before (p : Timeline) (t : Nat) : Prop := ∃ u, u ≤ t ∧ p u

def Upto (p q : Timeline) (t : Nat) : Prop := ∃ u, t ≤ u ∧ q u ∧ ∀ v, t ≤ v → v < u → p v

def Sticky (p : Timeline) : Prop := ∀ t, p t → p (t + 1)

def Answers (p q : Timeline) : Prop := ∀ t, p t → Someday q t

def AnswersIn (d : Nat) (p q : Timeline) : Prop := ∀ t, p t → ∃ u, t ≤ u ∧ u ≤ t + d ∧ q u

def Recurs (p : Timeline) : Prop := ∀ t, Someday p t

def Stabilises (p : Timeline) : Prop := ∃ t, Henceforth p t

section

variable {p q r : Timeline} {t u d e : Nat}

theorem Henceforth.now (h : Henceforth p t) : p t := by
  exact h t (Nat.le_refl t)

theorem Henceforth.later (h : Henceforth p t) (le : t ≤ u) : Henceforth p u := by
  intro v hv
  apply h
  omega

theorem henceforth_unroll : Henceforth p t ↔ p t ∧ Henceforth p (t + 1) := by
  constructor
  · intro h
    exact ⟨h.now, h.later (by omega)⟩
  · rintro ⟨h, g⟩ u hu
    by_cases e : u = t
    · rwa [e]
    · exact g u (by omega)

theorem henceforth_twice : Henceforth (Henceforth p) = Henceforth p := by
  funext t
  apply propext
  refine ⟨fun h => h.now, fun h u hu => ?_⟩
  exact h.later hu

theorem henceforth_and :
    Henceforth (fun t => p t ∧ q t) t ↔ Henceforth p t ∧ Henceforth q t := by
  grind [Henceforth]

theorem not_henceforth : ¬ Henceforth p t ↔ Someday (fun u => ¬ p u) t := by
  simp [Henceforth, Someday]

theorem not_someday : ¬ Someday p t ↔ Henceforth (fun u => ¬ p u) t := by
  simp [Henceforth, Someday]

theorem someday_now (h : p t) : Someday p t := by
  exact ⟨t, Nat.le_refl t, h⟩

theorem Someday.earlier (h : Someday p u) (le : t ≤ u) : Someday p t := by
  obtain ⟨v, hv, hp⟩ := h
  refine ⟨v, ?_, hp⟩
  omega

theorem Someday.flatten (h : Someday (Someday p) t) : Someday p t := by
  obtain ⟨u, hu, g⟩ := h
  exact g.earlier hu

theorem Someday.postpone (h : Someday p t) (n : ¬ p t) : Someday p (t + 1) := by
  obtain ⟨u, hu, hp⟩ := h
  refine ⟨u, ?_, hp⟩
  grind

theorem Someday.under (h : Someday p t) (g : Henceforth q t) :
    Someday (fun u => p u ∧ q u) t := by
  obtain ⟨u, hu, hp⟩ := h
  exact ⟨u, hu, hp, g u hu⟩

theorem before_zero : Before p 0 ↔ p 0 := by
  simp [Before]

theorem past_future_adjoint : (∀ t, Before p t → q t) ↔ ∀ t, p t → Henceforth q t := by
  constructor
  · intro h t hp u hu
    exact h u ⟨t, hu, hp⟩
  · rintro h t ⟨u, hu, hp⟩
    exact h u hp t hu

theorem sticky_before : Sticky (Before p) := by
  rintro t ⟨u, hu, hp⟩
  exact ⟨u, by omega, hp⟩

theorem sticky_henceforth : Sticky (Henceforth p) := by
  intro t h
  apply h.later
  omega

theorem Sticky.forever (h : Sticky p) (g : p t) : Henceforth p t := by
  intro u hu
  induction hu with
  | refl => exact g
  | step _ ih => exact h _ ih

theorem Sticky.either (h : Sticky p) (g : Sticky q) : Sticky (fun t => p t ∨ q t) := by
  grind [Sticky]

theorem Sticky.before_eq (h : Sticky p) : Before p = p := by
  funext t
  ext
  constructor
  · rintro ⟨u, hu, hp⟩
    exact h.forever hp t hu
  · intro hp
    exact ⟨t, by omega, hp⟩

theorem switch_point (h : ¬ p 0) (g : p t) : ∃ u, u < t ∧ ¬ p u ∧ p (u + 1) := by
  induction t with
  | zero => contradiction
  | succ t ih =>
    by_cases hp : p t
    · obtain ⟨u, hu, k⟩ := ih hp
      exact ⟨u, by omega, k⟩
    · exact ⟨t, by omega, hp, g⟩

theorem upto_now (h : q t) : Upto p q t := by
  refine ⟨t, Nat.le_refl t, h, ?_⟩
  intro v h1 h2
  omega

theorem Upto.someday (h : Upto p q t) : Someday q t := by
  obtain ⟨u, hu, hq, _⟩ := h
  exact ⟨u, hu, hq⟩

theorem Upto.prepend (h : Upto p q (t + 1)) (g : p t) : Upto p q t := by
  obtain ⟨u, hu, hq, hp⟩ := h
  refine ⟨u, by omega, hq, fun v h1 h2 => ?_⟩
  by_cases v = t <;> grind

theorem Upto.head (h : Upto p q t) : p t ∨ q t := by
  obtain ⟨u, hu, hq, hp⟩ := h
  rcases Nat.eq_or_lt_of_le hu with rfl | lt
  · exact Or.inr hq
  · left
    exact hp t (Nat.le_refl t) lt

theorem upto_true : Upto (fun _ => True) q t ↔ Someday q t := by
  simp [Upto, Someday]

theorem answers_self : Answers p p := by
  intro t h
  exact someday_now h

theorem Answers.chain (h : Answers p q) (g : Answers q r) : Answers p r := by
  intro t hp
  obtain ⟨u, hu, hq⟩ := h t hp
  exact (g u hq).earlier hu

theorem Answers.either (h : Answers p r) (g : Answers q r) : Answers (fun t => p t ∨ q t) r := by
  rintro t (hp | hq)
  · exact h t hp
  · exact g t hq

theorem Answers.keep (h : Answers p q) (s : Sticky r) :
    Answers (fun t => p t ∧ r t) (fun t => q t ∧ r t) := by
  rintro t ⟨hp, hr⟩
  apply (h t hp).under
  exact s.forever hr

theorem answers_by_rank (m : Nat → Nat) (h : ∀ t, p t → q t ∨ (p (t + 1) ∧ m (t + 1) < m t)) :
    Answers p q := by
  suffices k : ∀ n t, m t < n → p t → Someday q t from fun t => k (m t + 1) t (by omega)
  intro n
  induction n with
  | zero => simp
  | succ n ih =>
    intro t lt hp
    rcases h t hp with hq | ⟨hp', dec⟩
    · exact someday_now hq
    · exact (ih (t + 1) (by omega) hp').earlier (by omega)

theorem answersIn_next (h : ∀ t, p t → q (t + 1)) : AnswersIn 1 p q := by
  intro t hp
  refine ⟨t + 1, ?_⟩
  simp [h t hp]

theorem AnswersIn.relax (h : AnswersIn d p q) (le : d ≤ e) : AnswersIn e p q := by
  intro t hp
  obtain ⟨u, h1, h2, hq⟩ := h t hp
  exact ⟨u, h1, by omega, hq⟩

theorem AnswersIn.chain (h : AnswersIn d p q) (g : AnswersIn e q r) : AnswersIn (d + e) p r := by
  intro t hp
  obtain ⟨u, _, _, hq⟩ := h t hp
  obtain ⟨v, _, _, hr⟩ := g u hq
  exists v
  grind

theorem AnswersIn.instant (h : AnswersIn 0 p q) (hp : p t) : q t := by
  obtain ⟨u, h1, h2, hq⟩ := h t hp
  obtain rfl : u = t := by omega
  exact hq

theorem AnswersIn.answers (h : AnswersIn d p q) : Answers p q := by
  intro t hp
  obtain ⟨u, hu, _, hq⟩ := h t hp
  exact ⟨u, hu, hq⟩

theorem recurs_iff_answers : Recurs p ↔ Answers (fun _ => True) p := by
  simp [Recurs, Answers]

theorem Recurs.answered (h : Recurs p) (g : Answers p q) : Recurs q := by
  rw [recurs_iff_answers] at h ⊢
  exact h.chain g

theorem recurs_tick (k : Nat) : Recurs (fun t => t % (k + 1) = 0) := by
  intro t
  refine ⟨t * (k + 1), ?_, by simp⟩
  apply Nat.le_mul_of_pos_right
  omega

theorem not_recurs : ¬ Recurs p ↔ Stabilises (fun t => ¬ p t) := by
  simp [Recurs, Stabilises, not_someday]

theorem Stabilises.both (h : Stabilises p) (g : Stabilises q) :
    Stabilises (fun t => p t ∧ q t) := by
  obtain ⟨t, ht⟩ := h
  obtain ⟨u, hu⟩ := g
  refine ⟨t + u, henceforth_and.mpr ⟨?_, ?_⟩⟩
  · exact ht.later (by omega)
  · exact hu.later (by omega)

theorem Stabilises.recurs (h : Stabilises p) : Recurs p := by
  intro t
  obtain ⟨u, hu⟩ := h
  exact ⟨t + u, by omega, hu _ (by omega)⟩

theorem Recurs.meets (h : Recurs p) (g : Stabilises q) : Recurs (fun t => p t ∧ q t) := by
  intro t
  obtain ⟨u, hu⟩ := g
  obtain ⟨v, hv, hp⟩ := h (max t u)
  refine ⟨v, by omega, hp, ?_⟩
  apply hu
  omega

theorem Recurs.pick (h : Recurs (fun t => p t ∨ q t)) (n : ¬ Recurs p) : Recurs q := by
  rw [not_recurs] at n
  intro t
  obtain ⟨u, hu, g⟩ := h.meets n t
  refine ⟨u, hu, ?_⟩
  grind

theorem Sticky.stabilises (h : Sticky p) (g : Someday p t) : Stabilises p := by
  obtain ⟨u, _, hp⟩ := g
  exact ⟨u, h.forever hp⟩

theorem stabilises_all {f : Nat → Timeline} (h : ∀ i, Stabilises (f i)) (n : Nat) :
    Stabilises (fun t => ∀ i, i < n → f i t) := by
  induction n with
  | zero => simp [Stabilises, Henceforth]
  | succ n ih =>
    obtain ⟨t, ht⟩ := ih.both (h n)
    refine ⟨t, fun u hu i hi => ?_⟩
    obtain ⟨old, new⟩ := ht u hu
    by_cases i = n <;> grind

end

/-! Propositional and first-order reasoning. -/

section Propositional
variable (p q r s : Prop)

theorem chain_imp (f : p → q) (g : q → r) : p → r := by
  intro hp
  exact g (f hp)

theorem curry_iff : (p ∧ q → r) ↔ (p → q → r) := by
  constructor
  · intro h hp hq
    exact h ⟨hp, hq⟩
  · rintro h ⟨hp, hq⟩
    exact h hp hq

theorem dilemma (f : p → r) (g : q → s) (h : p ∨ q) : r ∨ s := by
  cases h with
  | inl hp => exact .inl (f hp)
  | inr hq => exact .inr (g hq)

theorem contrapose (h : p → q) : ¬ q → ¬ p := by
  intro hq hp
  apply hq
  exact h hp

theorem triple_neg : ¬ ¬ ¬ p → ¬ p := by
  intro h hp
  exact h (fun hn => hn hp)

theorem neither : ¬ (p ∨ q) ↔ ¬ p ∧ ¬ q := by
  simp

theorem distribute : p ∧ (q ∨ r) → (p ∧ q) ∨ (p ∧ r) := by
  rintro ⟨hp, hq | hr⟩
  · left
    exact ⟨hp, hq⟩
  · right
    exact ⟨hp, hr⟩

theorem no_liar : ¬ (p ↔ ¬ p) := by
  by_cases h : p <;> simp [h]

theorem peirce_law : ((p → q) → p) → p := by
  intro h
  by_cases hp : p
  · exact hp
  · apply h
    intro hp'
    contradiction

theorem imp_total : (p → q) ∨ (q → p) := by
  by_cases h : p <;> simp [h]

theorem resolution (h1 : p ∨ q) (h2 : ¬ p ∨ r) : q ∨ r := by
  grind

theorem iff_regroup : ((p ↔ q) ↔ r) ↔ (p ↔ (q ↔ r)) := by
  grind

end Propositional

section Quantifiers
variable {U : Type} {A B : U → Prop} {R : U → U → Prop}

theorem all_split : (∀ x, A x ∧ B x) → (∀ x, A x) ∧ ∀ x, B x := by
  intro h
  constructor
  · intro x
    exact (h x).1
  · intro x
    exact (h x).2

theorem some_mono (h : ∀ x, A x → B x) : (∃ x, A x) → ∃ x, B x := by
  rintro ⟨x, hx⟩
  exact ⟨x, h x hx⟩

theorem some_split (h : ∃ x, A x ∨ B x) : (∃ x, A x) ∨ ∃ x, B x := by
  obtain ⟨x, ha | hb⟩ := h
  · exact .inl ⟨x, ha⟩
  · exact .inr ⟨x, hb⟩

theorem uniform_witness (h : ∃ x, ∀ y, R x y) : ∀ y, ∃ x, R x y := by
  intro y
  obtain ⟨x, hx⟩ := h
  exact ⟨x, hx y⟩

theorem counterexample (h : ¬ ∀ x, A x) : ∃ x, ¬ A x := by
  simpa using h

theorem no_barber : ¬ ∃ b, ∀ x, R b x ↔ ¬ R x x := by
  rintro ⟨b, hb⟩
  exact no_liar _ (hb b)

theorem bellwether (u : U) : ∃ x, A x → ∀ y, A y := by
  by_cases h : ∀ y, A y
  · exact ⟨u, fun _ => h⟩
  · obtain ⟨x, hx⟩ := counterexample h
    refine ⟨x, ?_⟩
    intro ha
    contradiction

theorem serial_refl (hs : ∀ x y, R x y → R y x) (ht : ∀ x y z, R x y → R y z → R x z)
    (he : ∀ x, ∃ y, R x y) (x : U) : R x x := by
  obtain ⟨y, hy⟩ := he x
  exact ht x y x hy (hs x y hy)

theorem strict_asymm (hi : ∀ x, ¬ R x x) (ht : ∀ x y z, R x y → R y z → R x z) {x y} (h : R x y) : ¬ R y x := by
  intro h'
  exact hi x (ht x y x h h')

theorem two_steps (f : U → U) (h : ∀ x, ¬ A x → A (f x)) (u : U) : ∃ x, A x := by
  by_cases hu : A u
  · exact ⟨u, hu⟩
  · exact ⟨f u, h u hu⟩

end Quantifiers

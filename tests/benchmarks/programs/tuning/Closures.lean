/-! Reflexive-transitive closure, counted paths and confluence. -/
namespace Rewriting

variable {α : Type} {r s : α → α → Prop} {a b c : α}

inductive Star (r : α → α → Prop) : α → α → Prop where
  | refl (a : α) : Star r a a
  | head {a b c : α} : r a b → Star r b c → Star r a c

inductive Steps (r : α → α → Prop) : Nat → α → α → Prop where
  | zero (a : α) : Steps r 0 a a
  | succ {n : Nat} {a b c : α} : r a b → Steps r n b c → Steps r (n + 1) a c

def Normal (r : α → α → Prop) (a : α) := ∀ b, ¬ r a b
def Joins (r : α → α → Prop) (a b : α) := ∃ c, Star r a c ∧ Star r b c

theorem Star.single (h : r a b) : Star r a b := by
  exact .head h (.refl b)

theorem Star.trans (h₁ : Star r a b) (h₂ : Star r b c) : Star r a c := by
  induction h₁ with
  | refl => exact h₂
  | head h _ ih => exact .head h (ih h₂)

theorem Star.tail (h₁ : Star r a b) (h₂ : r b c) : Star r a c := by
  apply h₁.trans
  exact Star.single h₂

theorem Star.mono (hrs : ∀ x y, r x y → s x y) (h : Star r a b) : Star s a b := by
  induction h with
  | refl => constructor
  | head h _ ih => exact .head (hrs _ _ h) ih

theorem Star.symm (hs : ∀ x y, r x y → r y x) (h : Star r a b) : Star r b a := by
  induction h with
  | refl => constructor
  | head h _ ih => exact ih.tail (hs _ _ h)

theorem Star.flatten (h : Star (Star r) a b) : Star r a b := by
  induction h with
  | refl => constructor
  | head h _ ih => exact h.trans ih

theorem star_star : Star (Star r) a b ↔ Star r a b := by
  constructor
  · exact Star.flatten
  · exact Star.single

theorem Star.invariant {P : α → Prop} (hP : ∀ x y, r x y → P x → P y) (h : Star r a b) (ha : P a) : P b := by
  induction h <;> grind

theorem Star.map (f : α → α) (hf : ∀ x y, r x y → s (f x) (f y)) (h : Star r a b) : Star s (f a) (f b) := by
  induction h with
  | refl => apply Star.refl
  | head h _ ih => exact .head (hf _ _ h) ih

theorem Star.eq_or_step (h : Star r a c) : a = c ∨ ∃ b, r a b ∧ Star r b c := by
  cases h with
  | refl => simp
  | head h t => exact .inr ⟨_, h, t⟩

theorem Normal.eq (hn : Normal r a) (h : Star r a b) : a = b := by
  cases h with
  | refl => rfl
  | head h _ => exact absurd h (hn _)

theorem Steps.star {n} (h : Steps r n a b) : Star r a b := by
  induction h <;> grind [Star]

theorem Star.steps (h : Star r a b) : ∃ n, Steps r n a b := by
  induction h with
  | refl a => exact ⟨0, .zero a⟩
  | head h _ ih =>
    obtain ⟨n, hn⟩ := ih
    exact ⟨n + 1, .succ h hn⟩

theorem Steps.add {m n} (h₁ : Steps r m a b) (h₂ : Steps r n b c) : Steps r (n + m) a c := by
  induction h₁ with
  | zero => exact h₂
  | succ h _ ih => exact .succ h (ih h₂)

theorem Steps.bounded {n} (μ : α → Nat) (hμ : ∀ x y, r x y → μ y < μ x) (h : Steps r n a b) : μ b + n ≤ μ a := by
  induction h <;> grind

theorem joins_refl (a : α) : Joins r a a := by
  refine ⟨a, ?_, ?_⟩ <;> constructor

theorem Star.joins (h : Star r a b) : Joins r a b := by
  exact ⟨b, h, .refl b⟩

theorem Joins.normal_eq (h : Joins r a b) (ha : Normal r a) (hb : Normal r b) : a = b := by
  obtain ⟨c, hac, hbc⟩ := h
  rw [ha.eq hac, hb.eq hbc]

theorem det_linear (hd : ∀ x y z, r x y → r x z → y = z) (h₁ : Star r a b) (h₂ : Star r a c) :
    Star r b c ∨ Star r c b := by
  induction h₁ with
  | refl => exact .inl h₂
  | head h t ih =>
    cases h₂ with
    | refl => exact .inr (.head h t)
    | head h' t' => grind

theorem star_succ_le {m n : Nat} (h : Star (fun x y => y = x + 1) m n) : m ≤ n := by
  induction h <;> omega

end Rewriting

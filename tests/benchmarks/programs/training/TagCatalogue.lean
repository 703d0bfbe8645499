/-! Catalogues of items and tags: shared tags, matching items and rules between tags. -/

structure Catalogue (ι τ : Type) where
  has : ι → τ → Prop

def Incl {α : Type} (p q : α → Prop) : Prop := ∀ x, p x → q x

def either {α : Type} (p q : α → Prop) (x : α) : Prop := p x ∨ q x

def both {α : Type} (p q : α → Prop) (x : α) : Prop := p x ∧ q x

namespace Catalogue

variable {ι τ : Type}

def shared (c : Catalogue ι τ) (s : ι → Prop) (t : τ) : Prop := ∀ i, s i → c.has i t

def search (c : Catalogue ι τ) (q : τ → Prop) (i : ι) : Prop := ∀ t, q t → c.has i t

def used (c : Catalogue ι τ) (s : ι → Prop) (t : τ) : Prop := ∃ i, s i ∧ c.has i t

def only (c : Catalogue ι τ) (q : τ → Prop) (i : ι) : Prop := ∀ t, c.has i t → q t

def expand (c : Catalogue ι τ) (q : τ → Prop) : τ → Prop := c.shared (c.search q)

def Rule (c : Catalogue ι τ) (p q : τ → Prop) : Prop := ∀ i, c.search p i → c.search q i

def Complete (c : Catalogue ι τ) (q : τ → Prop) : Prop := Incl (c.expand q) q

def Subsumes (c : Catalogue ι τ) (i j : ι) : Prop := ∀ t, c.has j t → c.has i t

def negate (c : Catalogue ι τ) : Catalogue ι τ := ⟨fun i t => ¬ c.has i t⟩

def tag (c : Catalogue ι τ) (i : ι) (t : τ) : Catalogue ι τ :=
  ⟨fun j u => (j = i ∧ u = t) ∨ c.has j u⟩

variable {c : Catalogue ι τ} {s s' : ι → Prop} {p q r : τ → Prop} {i j k : ι} {t : τ}

theorem incl_antisymm {α : Type} {a b : α → Prop} (h : Incl a b) (g : Incl b a) : a = b := by
  funext x
  apply propext
  exact ⟨h x, g x⟩

theorem either_incl : Incl (either p q) r ↔ Incl p r ∧ Incl q r := by
  simp only [Incl, either]
  grind

theorem search_nothing : c.search (fun _ => False) i := by
  simp [search]

theorem search_single : c.search (· = t) i ↔ c.has i t := by
  simp [search]

theorem used_single : c.used (· = i) = c.has i := by
  funext t
  simp [used]

theorem search_narrows (h : Incl p q) : Incl (c.search q) (c.search p) := by
  intro i hi t ht
  apply hi
  exact h t ht

theorem shared_narrows (h : Incl s s') : Incl (c.shared s') (c.shared s) := by
  intro t ht i hi
  exact ht i (h i hi)

theorem used_grows (h : Incl s s') : Incl (c.used s) (c.used s') := by
  rintro t ⟨i, hi, ht⟩
  exact ⟨i, h i hi, ht⟩

theorem only_grows (h : Incl p q) : Incl (c.only p) (c.only q) := by
  grind [Incl, only]

theorem search_adjoint : Incl s (c.search q) ↔ Incl q (c.shared s) := by
  constructor
  · intro h t ht i hi
    exact h i hi t ht
  · intro h i hi t ht
    exact h t ht i hi

theorem used_adjoint : Incl (c.used s) q ↔ Incl s (c.only q) := by
  constructor
  · intro h i hi t ht
    apply h
    exact ⟨i, hi, ht⟩
  · rintro h t ⟨i, hi, ht⟩
    exact h i hi t ht

theorem used_only : Incl (c.used (c.only q)) q := by
  rw [used_adjoint]
  intro i hi
  exact hi

theorem only_used : Incl s (c.only (c.used s)) := by
  rw [← used_adjoint]
  simp [Incl]

theorem used_only_used : c.used (c.only (c.used s)) = c.used s := by
  apply incl_antisymm used_only
  apply used_grows
  exact only_used

theorem search_either : c.search (either p q) = both (c.search p) (c.search q) := by
  funext i
  simp only [search, either, both]
  grind

theorem used_either : c.used (either s s') = either (c.used s) (c.used s') := by
  apply incl_antisymm
  · rintro t ⟨i, hi | hi, ht⟩
    · exact Or.inl ⟨i, hi, ht⟩
    · exact Or.inr ⟨i, hi, ht⟩
  · rintro t (⟨i, hi, ht⟩ | ⟨i, hi, ht⟩)
    · exact ⟨i, Or.inl hi, ht⟩
    · exact ⟨i, Or.inr hi, ht⟩

theorem only_both : c.only (both p q) i ↔ c.only p i ∧ c.only q i := by
  unfold only both
  grind

theorem shared_used (h : ∃ i, s i) : Incl (c.shared s) (c.used s) := by
  intro t ht
  obtain ⟨i, hi⟩ := h
  exact ⟨i, hi, ht i hi⟩

theorem negate_negate : c.negate.negate = c := by
  simp [negate]

theorem shared_negate : c.negate.shared s t ↔ ¬ c.used s t := by
  simp [shared, negate, used]

theorem used_negate : c.negate.used s t ↔ ¬ c.shared s t := by
  simp [shared, negate, used]

theorem incl_expand : Incl q (c.expand q) := by
  intro t ht i hi
  exact hi t ht

theorem expand_grows (h : Incl p q) : Incl (c.expand p) (c.expand q) := by
  unfold expand
  apply shared_narrows
  exact search_narrows h

theorem search_expand : c.search (c.expand q) = c.search q := by
  apply incl_antisymm
  · exact search_narrows incl_expand
  · intro i hi t ht
    exact ht i hi

theorem expand_expand : c.expand (c.expand q) = c.expand q := by
  rw [expand, search_expand]
  rfl

theorem rule_iff : c.Rule p q ↔ Incl q (c.expand p) := by
  exact search_adjoint

theorem rule_of_incl (h : Incl q p) : c.Rule p q := by
  exact search_narrows h

theorem Rule.chain (h : c.Rule p q) (g : c.Rule q r) : c.Rule p r := by
  grind [Rule]

theorem Rule.merge (h : c.Rule p q) (g : c.Rule p r) : c.Rule p (either q r) := by
  intro i hi
  rw [search_either]
  exact ⟨h i hi, g i hi⟩

theorem Rule.augment (h : c.Rule p q) : c.Rule (either p r) (either q r) := by
  intro i hi
  rw [search_either] at hi ⊢
  obtain ⟨hp, hr⟩ := hi
  exact ⟨h i hp, hr⟩

theorem Rule.same_expand (h : c.Rule p q) (g : c.Rule q p) : c.expand p = c.expand q := by
  have e : c.search p = c.search q := incl_antisymm h g
  simp [expand, e]

theorem rule_counterexample (h : ¬ c.Rule p q) : ∃ i t, c.search p i ∧ q t ∧ ¬ c.has i t := by
  unfold Rule at h
  grind [search]

theorem complete_expand : c.Complete (c.expand q) := by
  unfold Complete
  rw [expand_expand]
  exact fun _ h => h

theorem complete_item : c.Complete (c.has i) := by
  intro t ht
  apply ht
  simp [search]

theorem Complete.expand_eq (h : c.Complete q) : c.expand q = q := by
  exact incl_antisymm h incl_expand

theorem Complete.least (h : c.Complete q) (g : Incl p q) : Incl (c.expand p) q := by
  rw [← h.expand_eq]
  exact expand_grows g

theorem complete_both (h : c.Complete p) (g : c.Complete q) : c.Complete (both p q) := by
  intro t ht
  constructor
  · refine h.least ?_ t ht
    exact fun _ hx => hx.1
  · refine g.least ?_ t ht
    exact fun _ hx => hx.2

theorem Complete.obeys (h : c.Complete r) (g : c.Rule p q) (hp : Incl p r) : Incl q r := by
  rw [rule_iff] at g
  intro t ht
  apply h.least hp
  exact g t ht

theorem Subsumes.chain (h : c.Subsumes i j) (g : c.Subsumes j k) : c.Subsumes i k := by
  grind [Subsumes]

theorem subsumes_iff : c.Subsumes i j ↔ ∀ q, c.search q j → c.search q i := by
  constructor
  · intro h q hq t ht
    exact h t (hq t ht)
  · intro h t
    simpa [search] using h (· = t)

theorem subsumes_negate : c.negate.Subsumes i j ↔ c.Subsumes j i := by
  simp only [Subsumes, negate]
  grind

theorem has_tag : (c.tag i t).has i t := by
  simp [tag]

theorem search_tag (h : c.search q j) : (c.tag i t).search q j := by
  intro u hu
  right
  exact h u hu

theorem search_tag_other (h : j ≠ i) : (c.tag i t).search q j ↔ c.search q j := by
  simp [search, tag, h]

theorem tag_known (h : c.has i t) : c.tag i t = c := by
  obtain ⟨has⟩ := c
  simp only [tag, mk.injEq]
  funext j u
  grind

end Catalogue

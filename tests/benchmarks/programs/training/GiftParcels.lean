/-! Gifts in nested wrapping: peeling, rewrapping and which parcel lies inside which. -/

inductive Parcel (α : Type) where
  | gift (a : α)
  | paper (p : Parcel α)

namespace Parcel

variable {α β : Type}

def content : Parcel α → α
  | gift a => a
  | paper p => content p

def sheets : Parcel α → Nat
  | gift _ => 0
  | paper p => sheets p + 1

def wrapUp : Nat → Parcel α → Parcel α
  | 0, p => p
  | n + 1, p => paper (wrapUp n p)

def tear : Nat → Parcel α → Parcel α
  | n + 1, paper p => tear n p
  | _, p => p

def regift (f : α → Parcel β) : Parcel α → Parcel β
  | gift a => f a
  | paper p => paper (regift f p)

inductive Inside (p : Parcel α) : Parcel α → Prop where
  | same : Inside p p
  | under {q} : Inside p q → Inside p (paper q)

variable {p q r : Parcel α} {m n : Nat} {f : α → Parcel β}

theorem content_wrapUp : content (wrapUp n p) = content p := by
  induction n <;> simp_all [wrapUp, content]

theorem sheets_wrapUp : sheets (wrapUp n p) = sheets p + n := by
  induction n <;> grind [wrapUp, sheets]

theorem rebuild (p : Parcel α) : wrapUp (sheets p) (gift (content p)) = p := by
  induction p <;> simp_all [wrapUp, sheets, content]

theorem alike (h : sheets p = sheets q) (k : content p = content q) : p = q := by
  rw [← rebuild p, h, k]
  apply rebuild

theorem is_wrapped (p : Parcel α) : ∃ n a, p = wrapUp n (gift a) := by
  exists sheets p, content p
  rw [rebuild]

theorem wrapUp_add : wrapUp m (wrapUp n p) = wrapUp (n + m) p := by
  apply alike
  · simp [sheets_wrapUp, Nat.add_assoc]
  · simp [content_wrapUp]

theorem wrapUp_comm : wrapUp m (wrapUp n p) = wrapUp n (wrapUp m p) := by
  rw [wrapUp_add, wrapUp_add]
  rw [Nat.add_comm]

theorem wrapUp_count (h : wrapUp m p = wrapUp n p) : m = n := by
  have := congrArg sheets h
  simpa [sheets_wrapUp] using this

theorem content_tear : content (tear n p) = content p := by
  fun_induction tear n p <;> simp_all [content]

theorem sheets_tear : sheets (tear n p) = sheets p - n := by
  induction p generalizing n <;> cases n <;> simp [tear, sheets, *]

theorem tear_wrapUp : tear n (wrapUp n p) = p := by
  induction n <;> simp_all [tear, wrapUp]

theorem wrapUp_inj (h : wrapUp n p = wrapUp n q) : p = q := by
  simpa [tear_wrapUp] using congrArg (tear n) h

theorem wrapUp_tear (h : n ≤ sheets p) : wrapUp n (tear n p) = p := by
  apply alike
  · rw [sheets_wrapUp, sheets_tear]
    omega
  · rw [content_wrapUp, content_tear]

theorem tear_tear : tear m (tear n p) = tear (n + m) p := by
  apply alike <;> grind [sheets_tear, content_tear]

theorem tear_all (h : sheets p ≤ n) : tear n p = gift (content p) := by
  apply alike
  · grind [sheets_tear, sheets]
  · exact content_tear

theorem opens (p : Parcel α) : ∃ n a, tear n p = gift a := by
  refine ⟨sheets p, content p, tear_all ?_⟩
  omega

theorem tear_onto (n) (p : Parcel α) : ∃ q, tear n q = p := by
  exact ⟨wrapUp n p, tear_wrapUp⟩

theorem regift_eq : regift f p = wrapUp (sheets p) (f (content p)) := by
  induction p <;> simp_all [regift, wrapUp, sheets, content]

theorem regift_gift : regift gift p = p := by
  rw [regift_eq, rebuild]

theorem content_regift : content (regift f p) = content (f (content p)) := by
  rw [regift_eq]
  apply content_wrapUp

theorem sheets_regift : sheets p ≤ sheets (regift f p) := by
  simp [regift_eq, sheets_wrapUp]

theorem regift_wrapUp : regift f (wrapUp n p) = wrapUp n (regift f p) := by
  induction n <;> simp_all [regift, wrapUp]

theorem regift_bare {b} (h : regift f p = gift b) : ∃ a, p = gift a ∧ f a = gift b := by
  cases p with
  | gift a => exact ⟨a, rfl, h⟩
  | paper p => simp [regift] at h

theorem Inside.thinner (h : Inside p q) : sheets p ≤ sheets q := by
  induction h <;> grind [sheets]

theorem Inside.same_gift (h : Inside p q) : content p = content q := by
  induction h <;> simp_all [content]

theorem Inside.trans (h : Inside p q) (k : Inside q r) : Inside p r := by
  induction k with
  | same => exact h
  | under _ ih => exact ih.under

theorem inside_wrapUp (n) (p : Parcel α) : Inside p (wrapUp n p) := by
  induction n with
  | zero => constructor
  | succ n ih => exact ih.under

theorem Inside.layers (h : Inside p q) : ∃ n, q = wrapUp n p := by
  induction h with
  | same => exact ⟨0, rfl⟩
  | under _ ih =>
    obtain ⟨n, rfl⟩ := ih
    exact ⟨n + 1, rfl⟩

theorem inside_iff : Inside p q ↔ content p = content q ∧ sheets p ≤ sheets q := by
  refine ⟨fun h => ⟨h.same_gift, h.thinner⟩, ?_⟩
  rintro ⟨h, k⟩
  suffices e : wrapUp (sheets q - sheets p) p = q from e ▸ inside_wrapUp _ p
  apply alike <;> grind [sheets_wrapUp, content_wrapUp]

theorem inside_antisymm (h : Inside p q) (k : Inside q p) : p = q := by
  apply alike _ h.same_gift
  exact Nat.le_antisymm h.thinner k.thinner

theorem paper_not_inside : ¬ Inside (paper p) p := by
  intro h
  have := h.thinner
  grind [sheets]

theorem inside_gift {a} (h : Inside p (gift a)) : p = gift a := by
  cases h
  rfl

theorem gift_inside : Inside (gift (content p)) p := by
  simp [inside_iff, content, sheets]

theorem tear_inside : Inside (tear n p) p := by
  rw [inside_iff, sheets_tear]
  exact ⟨content_tear, by omega⟩

theorem inside_torn (h : Inside p q) : ∃ n, tear n q = p := by
  obtain ⟨n, rfl⟩ := h.layers
  exact ⟨n, tear_wrapUp⟩

theorem inside_paper : Inside (paper p) (paper q) ↔ Inside p q := by
  simp [inside_iff, content, sheets]

theorem inside_nested (h : Inside p r) (k : Inside q r) : Inside p q ∨ Inside q p := by
  simp only [inside_iff] at *
  grind

theorem inside_regift (h : Inside p q) : Inside (regift f p) (regift f q) := by
  obtain ⟨n, rfl⟩ := h.layers
  rw [regift_wrapUp]
  apply inside_wrapUp

theorem tear_mono (h : Inside p q) : Inside (tear n p) (tear n q) := by
  grind [inside_iff, sheets_tear, content_tear]

theorem common_cover (h : content p = content q) : ∃ r, Inside p r ∧ Inside q r := by
  refine ⟨wrapUp (sheets q) p, inside_wrapUp _ _, ?_⟩
  simp [inside_iff, content_wrapUp, sheets_wrapUp, h]

theorem no_outermost : ¬ ∀ q, Inside p q → q = p := by
  intro h
  have := congrArg sheets (h _ Inside.same.under)
  simp [sheets] at this

theorem innermost (h : ∀ q, Inside q p → q = p) : ∃ a, gift a = p := by
  exists content p
  exact h _ gift_inside

theorem paper_ne : paper p ≠ p := by
  intro h
  simpa [sheets] using congrArg sheets h

theorem tear_comm : tear m (tear n p) = tear n (tear m p) := by
  simp only [tear_tear]
  rw [Nat.add_comm]

theorem tear_more (h : m ≤ n) : Inside (tear n p) (tear m p) := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le h
  rw [← tear_tear]
  exact tear_inside

end Parcel

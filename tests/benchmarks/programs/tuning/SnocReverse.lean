/-! A user-defined sequence type with concatenation, snoc and two reversals. -/

inductive Strand (α : Type) where
  | done : Strand α
  | more : α → Strand α → Strand α

namespace Strand
variable {α : Type}

def cat : Strand α → Strand α → Strand α
  | done, t => t
  | more a s, t => more a (cat s t)

def snoc : Strand α → α → Strand α
  | done, b => more b done
  | more a s, b => more a (snoc s b)

def len : Strand α → Nat
  | done => 0
  | more _ s => s.len + 1

def flip : Strand α → Strand α
  | done => done
  | more a s => s.flip.snoc a

def pour : Strand α → Strand α → Strand α
  | done, acc => acc
  | more a s, acc => pour s (more a acc)

def items : Strand α → List α
  | done => []
  | more a s => a :: s.items

@[simp] theorem done_cat (s : Strand α) : done.cat s = s := by
  rfl

@[simp] theorem cat_done (s : Strand α) : s.cat done = s := by
  induction s with
  | done => rfl
  | more a s ih => rw [cat, ih]

theorem cat_assoc (s t u : Strand α) : (s.cat t).cat u = s.cat (t.cat u) := by
  induction s <;> simp_all [cat]

theorem len_cat (s t : Strand α) : (s.cat t).len = s.len + t.len := by
  induction s with
  | done => simp [len]
  | more a s ih =>
    simp only [cat, len]
    omega

theorem snoc_eq_cat (s : Strand α) (a : α) : s.snoc a = s.cat (more a done) := by
  induction s with
  | done => rfl
  | more b s ih => simp [snoc, cat, ih]

theorem len_snoc (s : Strand α) (a : α) : (s.snoc a).len = s.len + 1 := by
  rw [snoc_eq_cat, len_cat]
  rfl

theorem snoc_ne_done (s : Strand α) (a : α) : s.snoc a ≠ done := by
  cases s <;> simp [snoc]

theorem len_flip (s : Strand α) : s.flip.len = s.len := by
  induction s with
  | done => rfl
  | more a s ih => simp [flip, len_snoc, len, ih]

theorem flip_snoc (s : Strand α) (a : α) : (s.snoc a).flip = more a s.flip := by
  induction s with
  | done => rfl
  | more b s ih => simp [snoc, flip, ih]

theorem flip_flip (s : Strand α) : s.flip.flip = s := by
  induction s with
  | done => rfl
  | more a s ih => rw [flip, flip_snoc, ih]

theorem flip_inj {s t : Strand α} (h : s.flip = t.flip) : s = t := by
  rw [← flip_flip s, h, flip_flip]

theorem flip_cat (s t : Strand α) : (s.cat t).flip = t.flip.cat s.flip := by
  induction s with
  | done => simp [flip]
  | more a s ih => simp [cat, flip, ih, snoc_eq_cat, cat_assoc]

theorem pour_eq (s acc : Strand α) : s.pour acc = s.flip.cat acc := by
  induction s generalizing acc with
  | done => rfl
  | more a s ih => simp [pour, flip, ih, snoc_eq_cat, cat_assoc, cat]

theorem pour_pour (s : Strand α) : (s.pour done).pour done = s := by
  simp [pour_eq, flip_flip]

theorem len_eq_zero {s : Strand α} : s.len = 0 ↔ s = done := by
  cases s <;> simp [len]

theorem cat_cancel (s : Strand α) {t u : Strand α} (h : s.cat t = s.cat u) : t = u := by
  induction s with
  | done => exact h
  | more a s ih =>
    apply ih
    simpa [cat] using h

theorem cat_cancel_right {s t u : Strand α} (h : t.cat s = u.cat s) : t = u := by
  apply flip_inj
  apply cat_cancel s.flip
  rw [← flip_cat, h, flip_cat]

theorem items_cat (s t : Strand α) : (s.cat t).items = s.items ++ t.items := by
  fun_induction cat s t <;> simp_all [items]

theorem items_flip (s : Strand α) : s.flip.items = s.items.reverse := by
  induction s with
  | done => rfl
  | more a s ih => simp [flip, snoc_eq_cat, items_cat, items, ih]

theorem items_onto (l : List α) : ∃ s : Strand α, s.items = l := by
  induction l with
  | nil => exact ⟨done, rfl⟩
  | cons a l ih =>
    obtain ⟨s, hs⟩ := ih
    refine ⟨more a s, ?_⟩
    rw [items, hs]

theorem done_or_snoc (s : Strand α) : s = done ∨ ∃ t a, s = snoc t a := by
  induction s with
  | done => exact Or.inl rfl
  | more b s ih =>
    right
    rcases ih with rfl | ⟨t, a, rfl⟩
    · exact ⟨done, b, rfl⟩
    · exact ⟨more b t, a, rfl⟩

end Strand

/-! Sets as predicates, with images and preimages. -/

structure Region (α : Type) where
  has : α → Prop

namespace Region
variable {α β γ : Type}

def empty : Region α := ⟨fun _ => False⟩
def union (s t : Region α) : Region α := ⟨fun x => s.has x ∨ t.has x⟩
def inter (s t : Region α) : Region α := ⟨fun x => s.has x ∧ t.has x⟩
def compl (s : Region α) : Region α := ⟨fun x => ¬ s.has x⟩
def image (f : α → β) (s : Region α) : Region β := ⟨fun y => ∃ x, s.has x ∧ f x = y⟩
def pull (f : α → β) (s : Region β) : Region α := ⟨fun x => s.has (f x)⟩
def Within (s t : Region α) : Prop := ∀ x, s.has x → t.has x

@[ext] theorem ext {s t : Region α} (h : ∀ x, s.has x ↔ t.has x) : s = t := by
  cases s
  cases t
  congr
  funext x
  exact propext (h x)

@[simp] theorem has_union (s t : Region α) (x) : (s.union t).has x ↔ s.has x ∨ t.has x := by
  rfl

@[simp] theorem has_inter (s t : Region α) (x) : (s.inter t).has x ↔ s.has x ∧ t.has x := by
  rfl

theorem within_trans {s t u : Region α} (h : s.Within t) (k : t.Within u) : s.Within u := by
  intro x hx
  exact k x (h x hx)

theorem within_antisymm {s t : Region α} (h : s.Within t) (k : t.Within s) : s = t := by
  ext x
  exact ⟨h x, k x⟩

theorem union_empty (s : Region α) : s.union empty = s := by
  ext x
  simp [empty]

theorem union_assoc (s t u : Region α) : (s.union t).union u = s.union (t.union u) := by
  ext x
  simp [or_assoc]

theorem absorb (s t : Region α) : s.inter (s.union t) = s := by
  ext x
  simp_all

theorem union_inter (s t u : Region α) : s.union (t.inter u) = (s.union t).inter (s.union u) := by
  ext x
  grind [has_union, has_inter]

theorem compl_compl (s : Region α) : s.compl.compl = s := by
  simp [compl]

theorem compl_inter (s t : Region α) : (s.inter t).compl = s.compl.union t.compl := by
  ext x
  by_cases h : s.has x <;> simp [compl, h]

theorem compl_antitone {s t : Region α} (h : s.Within t) : t.compl.Within s.compl := by
  intro x ht hs
  exact ht (h x hs)

theorem union_within (s t u : Region α) : (s.union t).Within u ↔ s.Within u ∧ t.Within u := by
  simp only [Within, has_union]
  grind

theorem inter_eq_left {s t : Region α} (h : s.Within t) : s.inter t = s := by
  ext x
  simpa using h x

theorem pull_union (f : α → β) (s t) : pull f (union s t) = (pull f s).union (pull f t) := by
  rfl

theorem image_empty (f : α → β) : image f empty = empty := by
  simp [image, empty]

theorem image_union (f : α → β) (s t) : image f (union s t) = (image f s).union (image f t) := by
  ext y
  simp only [image, has_union]
  grind

theorem image_image (f : α → β) (g : β → γ) (s) : image g (image f s) = image (g ∘ f) s := by
  ext z
  constructor
  · rintro ⟨y, ⟨x, hx, rfl⟩, rfl⟩
    exact ⟨x, hx, rfl⟩
  · rintro ⟨x, hx, rfl⟩
    exact ⟨f x, ⟨x, hx, rfl⟩, rfl⟩

theorem adjunction (f : α → β) (s t) : (image f s).Within t ↔ s.Within (pull f t) := by
  constructor
  · intro h x hx
    exact h (f x) ⟨x, hx, rfl⟩
  · rintro h y ⟨x, hx, rfl⟩
    exact h x hx

theorem image_pull (f : α → β) (t) : (image f (pull f t)).Within t := by
  rw [adjunction]
  intro x hx
  exact hx

theorem pull_image {f : α → β} (hf : ∀ x y, f x = f y → x = y) (s) : pull f (image f s) = s := by
  ext x
  simp only [pull, image]
  grind

end Region

/-! Partial orders, joins and Galois connections. -/

class Poset (P : Type) extends LE P where
  refl : ∀ x : P, x ≤ x
  trans : ∀ {x y z : P}, x ≤ y → y ≤ z → x ≤ z
  antisymm : ∀ {x y : P}, x ≤ y → y ≤ x → x = y

class Joins (P : Type) extends Poset P where
  join : P → P → P
  left : ∀ x y : P, x ≤ join x y
  right : ∀ x y : P, y ≤ join x y
  least : ∀ {x y z : P}, x ≤ z → y ≤ z → join x y ≤ z

namespace Joins
variable {P : Type} [Joins P]

def Rising (f : P → P) : Prop := ∀ x y, x ≤ y → f x ≤ f y
def Adjoint (f g : P → P) : Prop := ∀ x y, f x ≤ y ↔ x ≤ g y

theorem eq_of_bounds {x y : P} (h : ∀ z, x ≤ z ↔ y ≤ z) : x = y := by
  apply Poset.antisymm
  · exact (h y).mpr (Poset.refl y)
  · exact (h x).mp (Poset.refl x)

theorem cycle_collapse {x y z : P} (h1 : x ≤ y) (h2 : y ≤ z) (h3 : z ≤ x) : x = y := by
  exact Poset.antisymm h1 (Poset.trans h2 h3)

theorem below_left {x y : P} (z : P) (h : x ≤ y) : x ≤ join y z := by
  exact Poset.trans h (left y z)

theorem below_right {x z : P} (y : P) (h : x ≤ z) : x ≤ join y z := by
  apply Poset.trans h
  apply right

theorem join_le_iff (x y z : P) : join x y ≤ z ↔ x ≤ z ∧ y ≤ z := by
  constructor
  · intro h
    exact ⟨Poset.trans (left x y) h, Poset.trans (right x y) h⟩
  · rintro ⟨hx, hy⟩
    exact least hx hy

theorem join_idem (x : P) : join x x = x := by
  apply eq_of_bounds
  simp [join_le_iff]

theorem join_comm (x y : P) : join x y = join y x := by
  apply Poset.antisymm <;> exact least (right _ _) (left _ _)

theorem join_assoc (x y z : P) : join (join x y) z = join x (join y z) := by
  apply eq_of_bounds
  simp [join_le_iff, and_assoc]

theorem join_again (x y : P) : join x (join x y) = join x y := by
  rw [← join_assoc, join_idem]

theorem join_eq_right (x y : P) : join x y = y ↔ x ≤ y := by
  constructor
  · intro h
    rw [← h]
    apply left
  · intro h
    exact Poset.antisymm (least h (Poset.refl y)) (right x y)

theorem join_mono {x y u v : P} (h : x ≤ u) (k : y ≤ v) : join x y ≤ join u v := by
  apply least
  · exact below_left v h
  · exact below_right u k

theorem rising_join (c : P) : Rising (join c) := by
  intro x y h
  exact join_mono (Poset.refl c) h

theorem Rising.join_le {f : P → P} (hf : Rising f) (x y : P) : join (f x) (f y) ≤ f (join x y) := by
  apply least
  · exact hf _ _ (left x y)
  · exact hf _ _ (right x y)

theorem Adjoint.unit {f g : P → P} (h : Adjoint f g) (x : P) : x ≤ g (f x) := by
  rw [← h]
  apply Poset.refl

theorem Adjoint.counit {f g : P → P} (h : Adjoint f g) (y : P) : f (g y) ≤ y := by
  rw [h]
  apply Poset.refl

theorem Adjoint.rising {f g : P → P} (h : Adjoint f g) : Rising f := by
  intro x y hxy
  rw [h]
  exact Poset.trans hxy (h.unit y)

theorem Adjoint.round_trip {f g : P → P} (h : Adjoint f g) (x : P) : f (g (f x)) = f x := by
  apply Poset.antisymm
  · apply h.counit
  · exact h.rising _ _ (h.unit x)

theorem Adjoint.map_join {f g : P → P} (h : Adjoint f g) (x y : P) : f (join x y) = join (f x) (f y) := by
  apply eq_of_bounds
  intro z
  unfold Adjoint at h
  simp [h, join_le_iff]

theorem foldl_le (xs : List P) (a z : P) : xs.foldl join a ≤ z ↔ a ≤ z ∧ ∀ x ∈ xs, x ≤ z := by
  induction xs generalizing a <;> simp_all [join_le_iff, and_assoc]

end Joins

/-! Monoids and groups as classes, with proofs by rewriting. -/

class Mon (M : Type) extends Mul M where
  e : M
  assoc : ∀ a b c : M, a * b * c = a * (b * c)
  e_mul : ∀ a : M, e * a = a
  mul_e : ∀ a : M, a * e = a

class Grp (G : Type) extends Mon G where
  inv : G → G
  inv_mul : ∀ a : G, inv a * a = e

open Mon Grp

def npow {M : Type} [Mon M] (a : M) : Nat → M
  | 0 => e
  | n + 1 => npow a n * a

section
variable {M : Type} [Mon M]

theorem unit_unique (u : M) (h : ∀ a, u * a = a) : u = e := by
  rw [← h e, mul_e]

theorem left_eq_right {a l r : M} (hl : l * a = e) (hr : a * r = e) : l = r := by
  rw [← mul_e l, ← hr, ← assoc, hl, e_mul]

theorem npow_one (a : M) : npow a 1 = a := by
  simp [npow, e_mul]

theorem e_npow (n : Nat) : npow (e : M) n = e := by
  induction n <;> simp_all [npow, mul_e]

theorem npow_add (a : M) (m n : Nat) : npow a (m + n) = npow a m * npow a n := by
  induction n with
  | zero => simp [npow, mul_e]
  | succ n ih => rw [← Nat.add_assoc, npow, npow, ih, assoc]

theorem npow_mul (a : M) (m n : Nat) : npow a (m * n) = npow (npow a m) n := by
  induction n with
  | zero => rfl
  | succ n ih => rw [Nat.mul_succ, npow_add, ih, npow]

theorem commute_npow {a b : M} (h : a * b = b * a) (n : Nat) : npow a n * b = b * npow a n := by
  induction n with
  | zero => simp [npow, e_mul, mul_e]
  | succ n ih => rw [npow, assoc, h, ← assoc, ih, assoc]

theorem idem_npow {a : M} (h : a * a = a) (n : Nat) : npow a (n + 1) = a := by
  induction n with
  | zero => exact npow_one a
  | succ n ih => rw [npow, ih, h]

end

variable {G H : Type} [Grp G] [Grp H]

theorem inv_mul_cancel (a b : G) : inv a * (a * b) = b := by
  rw [← assoc, inv_mul, e_mul]

theorem left_cancel {a b c : G} (h : a * b = a * c) : b = c := by
  rw [← inv_mul_cancel a b, h, inv_mul_cancel]

theorem mul_inv (a : G) : a * inv a = e := by
  apply left_cancel (a := inv a)
  rw [inv_mul_cancel, mul_e]

theorem mul_inv_cancel (a b : G) : a * (inv a * b) = b := by
  simp [← assoc, mul_inv, e_mul]

theorem inv_eq {a b : G} (h : a * b = e) : inv a = b := by
  exact left_eq_right (inv_mul a) h

theorem inv_e : inv (e : G) = e := by
  apply inv_eq
  apply e_mul

theorem inv_inv (a : G) : inv (inv a) = a := by
  apply inv_eq
  exact inv_mul a

theorem inv_product (a b : G) : inv (a * b) = inv b * inv a := by
  apply inv_eq
  rw [assoc, mul_inv_cancel, mul_inv]

theorem solvable (a b : G) : ∃ x, a * x = b := by
  exact ⟨inv a * b, mul_inv_cancel a b⟩

theorem conj_npow (g a : G) (n : Nat) : npow (g * a * inv g) n = g * npow a n * inv g := by
  induction n with
  | zero => simp [npow, mul_e, mul_inv]
  | succ n ih =>
    rw [npow, ih]
    simp [npow, assoc, inv_mul_cancel]

theorem abelian_of_involutive (h : ∀ a : G, a * a = e) (a b : G) : a * b = b * a := by
  rw [← inv_eq (h (a * b)), inv_product, inv_eq (h a), inv_eq (h b)]

theorem hom_e (f : G → H) (hf : ∀ a b, f (a * b) = f a * f b) : f e = e := by
  apply left_cancel (a := f e)
  rw [← hf, mul_e, mul_e]

theorem hom_inv (f : G → H) (hf : ∀ a b, f (a * b) = f a * f b) (a : G) : inv (f a) = f (inv a) := by
  apply inv_eq
  rw [← hf, mul_inv, hom_e f hf]

/-! Positive binary numerals and their arithmetic. -/

inductive Pos | one | o (p : Pos) | i (p : Pos)

def Pos.toNat : Pos → Nat
  | one => 1
  | o p => 2 * p.toNat
  | i p => 2 * p.toNat + 1

def Pos.next : Pos → Pos
  | one => o one
  | o p => i p
  | i p => o p.next

def Pos.add : Pos → Pos → Pos
  | one, q => q.next
  | p, one => p.next
  | o p, o q => o (p.add q)
  | o p, i q | i p, o q => i (p.add q)
  | i p, i q => o (p.add q).next

def Pos.mul : Pos → Pos → Pos
  | one, q => q
  | o p, q => o (p.mul q)
  | i p, q => (o (p.mul q)).add q

def Pos.width : Pos → Nat
  | one => 1
  | o p | i p => p.width + 1

def Pos.shift (p : Pos) : Nat → Pos
  | 0 => p
  | k + 1 => (o p).shift k

def Pos.odd : Pos → Bool
  | o _ => false
  | _ => true

theorem toNat_pos (p : Pos) : 0 < p.toNat := by
  induction p <;> grind [Pos.toNat]

@[simp] theorem toNat_next (p : Pos) : p.next.toNat = p.toNat + 1 := by
  induction p with
  | one => rfl
  | o p _ => rfl
  | i p ih =>
    simp only [Pos.next, Pos.toNat]
    omega

theorem next_ne_one (p : Pos) : p.next ≠ .one := by
  cases p <;> simp [Pos.next]

@[simp] theorem toNat_add (p q : Pos) : (p.add q).toNat = p.toNat + q.toNat := by
  fun_induction Pos.add p q <;> simp [Pos.toNat] <;> omega

theorem toNat_mul (p q : Pos) : (p.mul q).toNat = p.toNat * q.toNat := by
  induction p <;> grind [Pos.mul, Pos.toNat, toNat_add]

theorem toNat_injective {p q : Pos} (h : p.toNat = q.toNat) : p = q := by
  induction p generalizing q <;> cases q <;> grind [Pos.toNat, toNat_pos]

theorem next_injective {p q : Pos} (h : p.next = q.next) : p = q := by
  apply toNat_injective
  simpa using congrArg Pos.toNat h

theorem add_commutes (p q : Pos) : p.add q = q.add p := by
  apply toNat_injective
  simp [Nat.add_comm]

theorem add_self (p : Pos) : p.add p = .o p := by
  apply toNat_injective
  simp [Pos.toNat]
  omega

theorem mul_one_right (p : Pos) : p.mul .one = p := by
  apply toNat_injective
  simp [toNat_mul, Pos.toNat]

theorem mul_distributes (p q r : Pos) : p.mul (q.add r) = (p.mul q).add (p.mul r) := by
  apply toNat_injective
  simp [toNat_mul, Nat.mul_add]

theorem toNat_covers (n : Nat) : ∃ p : Pos, p.toNat = n + 1 := by
  induction n with
  | zero => exact ⟨.one, rfl⟩
  | succ n ih =>
    obtain ⟨p, hp⟩ := ih
    refine ⟨p.next, ?_⟩
    simp [hp]

theorem toNat_lt_width (p : Pos) : p.toNat < 2 ^ p.width := by
  induction p <;> grind [Pos.toNat, Pos.width]

theorem width_le_toNat (p : Pos) : p.width ≤ p.toNat := by
  induction p <;> grind [Pos.toNat, Pos.width, toNat_pos]

theorem width_next (p : Pos) : p.next.width ≤ p.width + 1 := by
  induction p <;> simp_all [Pos.next, Pos.width]

theorem toNat_shift (p : Pos) (k : Nat) : (p.shift k).toNat = p.toNat * 2 ^ k := by
  induction k generalizing p <;> grind [Pos.shift, Pos.toNat]

theorem width_shift (p : Pos) (k : Nat) : (p.shift k).width = p.width + k := by
  induction k generalizing p with
  | zero => rfl
  | succ k ih =>
    rw [Pos.shift, ih, Pos.width]
    omega

theorem odd_iff (p : Pos) : p.odd = true ↔ p.toNat % 2 = 1 := by
  cases p <;> simp [Pos.odd, Pos.toNat]

theorem odd_next (p : Pos) : p.next.odd = !p.odd := by
  cases p <;> rfl

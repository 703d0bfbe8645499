/-! Permission words as natural numbers: granting, toggling, fields and a reflected code. -/

namespace Perm

def grant (w i : Nat) : Nat := w ||| 2 ^ i

def toggle (w i : Nat) : Nat := w ^^^ 2 ^ i

def revoke (w i : Nat) : Nat := toggle (grant w i) i

def Covers (v w : Nat) : Prop := ∀ i, w.testBit i → v.testBit i

def field (w lo len : Nat) : Nat := (w >>> lo) % 2 ^ len

def grantAll (w : Nat) : Nat → Nat
  | 0 => w
  | k + 1 => grant (grantAll w k) k

def reflect (n : Nat) : Nat := n ^^^ (n >>> 1)

def stripes : Nat → Nat
  | 0 => 0
  | k + 1 => 4 * stripes k + 1

def granted (w : Nat) : Nat → Nat
  | 0 => 0
  | k + 1 => granted w k + (w.testBit k).toNat

@[simp] theorem testBit_grant (w i j : Nat) :
    (grant w i).testBit j = (w.testBit j || decide (i = j)) := by
  simp [grant, Nat.testBit_two_pow]

@[simp] theorem testBit_toggle (w i j : Nat) :
    (toggle w i).testBit j = (w.testBit j ^^ decide (i = j)) := by
  simp [toggle, Nat.testBit_two_pow]

@[simp] theorem testBit_revoke (w i j : Nat) :
    (revoke w i).testBit j = (w.testBit j && !decide (i = j)) := by
  by_cases h : i = j <;> simp [revoke, h]

theorem grant_grant (w i : Nat) : grant (grant w i) i = grant w i := by
  apply Nat.eq_of_testBit_eq
  simp

theorem grant_comm (w i j : Nat) : grant (grant w i) j = grant (grant w j) i := by
  apply Nat.eq_of_testBit_eq
  intro k
  grind [testBit_grant]

theorem toggle_toggle (w i : Nat) : toggle (toggle w i) i = w := by
  simp [toggle, Nat.xor_assoc]

theorem toggle_inj {v w i : Nat} (h : toggle v i = toggle w i) : v = w := by
  rw [← toggle_toggle v i, h, toggle_toggle]

theorem toggle_ne (w i : Nat) : toggle w i ≠ w := by
  intro h
  have := congrArg (·.testBit i) h
  simp at this

theorem grant_eq_self {w i : Nat} : grant w i = w ↔ w.testBit i := by
  constructor
  · intro h
    rw [← h]
    simp
  · intro h
    apply Nat.eq_of_testBit_eq
    grind [testBit_grant]

theorem revoke_grant (w i : Nat) : revoke (grant w i) i = revoke w i := by
  simp [revoke, grant_grant]

theorem revoke_grant_of_ne {i j : Nat} (h : i ≠ j) (w : Nat) :
    revoke (grant w i) j = grant (revoke w j) i := by
  refine Nat.eq_of_testBit_eq fun k => ?_
  simp only [testBit_grant, testBit_revoke]
  grind

theorem toggle_eq (w i : Nat) : toggle w i = if w.testBit i then revoke w i else grant w i := by
  split
  next h => rw [revoke, grant_eq_self.mpr h]
  next h =>
    apply Nat.eq_of_testBit_eq
    intro j
    by_cases e : i = j <;> simp_all

theorem grant_lt {w i k : Nat} (hw : w < 2 ^ k) (hi : i < k) : grant w i < 2 ^ k := by
  apply Nat.or_lt_two_pow hw
  exact Nat.pow_lt_pow_right (by decide) hi

theorem toggle_lt {w i k : Nat} (hw : w < 2 ^ k) (hi : i < k) : toggle w i < 2 ^ k := by
  unfold toggle
  exact Nat.xor_lt_two_pow hw (Nat.pow_lt_pow_right (by decide) hi)

theorem revoke_lt {w i k : Nat} (hw : w < 2 ^ k) (hi : i < k) : revoke w i < 2 ^ k := by
  exact toggle_lt (grant_lt hw hi) hi

theorem pow_le_grant (w i : Nat) : 2 ^ i ≤ grant w i := by
  apply Nat.ge_two_pow_of_testBit
  simp

theorem Covers.trans {u v w : Nat} (h1 : Covers u v) (h2 : Covers v w) : Covers u w := by
  grind [Covers]

theorem Covers.antisymm {v w : Nat} (h1 : Covers v w) (h2 : Covers w v) : v = w := by
  apply Nat.eq_of_testBit_eq
  intro i
  rw [Bool.eq_iff_iff]
  exact ⟨h2 i, h1 i⟩

theorem covers_iff {v w : Nat} : Covers v w ↔ v &&& w = w := by
  constructor
  · intro h
    apply Nat.eq_of_testBit_eq
    intro i
    simpa using h i
  · intro h i hi
    rw [← h, Nat.testBit_and] at hi
    simp_all

theorem Covers.le {v w : Nat} (h : Covers v w) : w ≤ v := by
  rw [← covers_iff.mp h]
  exact Nat.and_le_left

theorem covers_revoke (w i : Nat) : Covers w (revoke w i) := by
  intro j
  simp +contextual

theorem revoke_le (w i : Nat) : revoke w i ≤ w := by
  exact (covers_revoke w i).le

theorem covers_or {u v w : Nat} : Covers u (v ||| w) ↔ Covers u v ∧ Covers u w := by
  simp only [Covers, Nat.testBit_or]
  grind

theorem Covers.grant {v w : Nat} (h : Covers v w) (i : Nat) : Covers (grant v i) (grant w i) := by
  intro j
  specialize h j
  grind [testBit_grant]

theorem field_lt (w lo len : Nat) : field w lo len < 2 ^ len := by
  apply Nat.mod_lt
  apply Nat.two_pow_pos

theorem testBit_field (w lo len i : Nat) :
    (field w lo len).testBit i = (decide (i < len) && w.testBit (lo + i)) := by
  simp [field]

theorem field_field {w a m b n : Nat} (h : b + n ≤ m) :
    field (field w a m) b n = field w (a + b) n := by
  apply Nat.eq_of_testBit_eq
  intro i
  simp only [testBit_field, Nat.add_assoc]
  grind

theorem field_grant_outside {w lo len i : Nat} (h : i < lo ∨ lo + len ≤ i) :
    field (grant w i) lo len = field w lo len := by
  apply Nat.eq_of_testBit_eq
  intro j
  simp only [testBit_field, testBit_grant]
  grind

theorem field_bytes {w : Nat} (h : w < 65536) : 256 * field w 8 8 + field w 0 8 = w := by
  simp only [field, Nat.shiftRight_eq_div_pow]
  omega

theorem testBit_grantAll (w k i : Nat) :
    (grantAll w k).testBit i = (w.testBit i || decide (i < k)) := by
  induction k <;> grind [grantAll, testBit_grant]

theorem grantAll_zero (k : Nat) : grantAll 0 k = 2 ^ k - 1 := by
  apply Nat.eq_of_testBit_eq
  simp [testBit_grantAll]

theorem grantAll_mono (w : Nat) {j k : Nat} (h : j ≤ k) : grantAll w j ≤ grantAll w k := by
  apply Covers.le
  intro i
  grind [testBit_grantAll]

theorem testBit_reflect (n i : Nat) :
    (reflect n).testBit i = (n.testBit i ^^ n.testBit (i + 1)) := by
  simp [reflect, Nat.add_comm]

theorem reflect_xor (m n : Nat) : reflect (m ^^^ n) = reflect m ^^^ reflect n := by
  apply Nat.eq_of_testBit_eq
  intro i
  simp only [testBit_reflect, Nat.testBit_xor]
  cases m.testBit i <;> cases n.testBit i <;> cases m.testBit (i + 1) <;> simp

theorem reflect_half (n : Nat) : reflect (n / 2) = reflect n / 2 := by
  apply Nat.eq_of_testBit_eq
  simp [testBit_reflect, Nat.testBit_div_two]

theorem reflect_lt {n k : Nat} (h : n < 2 ^ k) : reflect n < 2 ^ k := by
  apply Nat.xor_lt_two_pow h
  omega

theorem stripes_closed (k : Nat) : 3 * stripes k + 1 = 4 ^ k := by
  induction k <;> grind [stripes]

theorem stripes_lt (k : Nat) : stripes k < 2 ^ (2 * k) := by
  rw [Nat.pow_mul]
  show stripes k < 4 ^ k
  have := stripes_closed k
  omega

theorem stripes_mod_three (k : Nat) : stripes k % 3 = k % 3 := by
  fun_induction stripes k <;> omega

theorem stripes_div (k : Nat) : stripes (k + 1) >>> 2 = stripes k := by
  rw [stripes, Nat.shiftRight_eq_div_pow]
  omega

theorem granted_le (w k : Nat) : granted w k ≤ k := by
  induction k with
  | zero => simp [granted]
  | succ k ih =>
    have := Bool.toNat_le (w.testBit k)
    rw [granted]
    omega

theorem granted_zero (k : Nat) : granted 0 k = 0 := by
  induction k <;> simp_all [granted]

theorem granted_or_and (v w k : Nat) :
    granted (v ||| w) k + granted (v &&& w) k = granted v k + granted w k := by
  induction k with
  | zero => rfl
  | succ k ih =>
    simp only [granted, Nat.testBit_or, Nat.testBit_and]
    cases v.testBit k <;> cases w.testBit k <;> simp <;> omega

theorem granted_grant_high {w i k : Nat} (h : k ≤ i) : granted (grant w i) k = granted w k := by
  induction k with
  | zero => rfl
  | succ k ih =>
    have hne : i ≠ k := by omega
    simp [granted, ih (by omega), hne]

theorem granted_grant {w i k : Nat} (h : i < k) (hw : w.testBit i = false) :
    granted (grant w i) k = granted w k + 1 := by
  induction h with
  | refl => simp [granted, hw, granted_grant_high]
  | @step k hk ih =>
    have hne : i ≠ k := Nat.ne_of_lt hk
    simp [granted, ih, hne, Nat.add_right_comm]

theorem granted_grantAll (w : Nat) {j k : Nat} (h : j ≤ k) : granted (grantAll w k) j = j := by
  induction j with
  | zero => rfl
  | succ j ih =>
    have hlt : j < k := h
    simp [granted, testBit_grantAll, hlt, ih (by omega)]

end Perm

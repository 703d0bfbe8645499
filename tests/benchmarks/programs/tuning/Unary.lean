/-! Unary numbers with addition and multiplication by recursion on the left. -/

inductive U where
  | z : U
  | s : U → U

namespace U

def plus : U → U → U
  | z, b => b
  | s a, b => s (plus a b)

def times : U → U → U
  | z, _ => z
  | s a, b => plus b (times a b)

def raise (a : U) : U → U
  | z => s z
  | s n => times a (raise a n)

def monus : U → U → U
  | s a, s b => monus a b
  | a, z => a
  | z, _ => z

def val : U → Nat
  | z => 0
  | s a => val a + 1

def mk : Nat → U
  | 0 => z
  | n + 1 => s (mk n)

theorem plusZ (a : U) : plus a z = a := by
  induction a with
  | z => rfl
  | s a ih => rw [plus, ih]

theorem plusS (a b : U) : plus a (s b) = s (plus a b) := by
  induction a <;> simp_all [plus]

theorem plusComm (a b : U) : plus a b = plus b a := by
  induction a with
  | z => rw [plusZ, plus]
  | s a ih => rw [plusS, plus, ih]

theorem plusAssoc (a b c : U) : plus (plus a b) c = plus a (plus b c) := by
  induction a <;> simp_all [plus]

theorem plusSwap (a b c : U) : plus a (plus b c) = plus b (plus a c) := by
  rw [← plusAssoc, plusComm a b, plusAssoc]

theorem plusCancel {a b c : U} (h : plus a b = plus a c) : b = c := by
  induction a with
  | z => exact h
  | s a ih =>
    apply ih
    injection h

theorem timesZ (a : U) : times a z = z := by
  induction a <;> simp_all [times, plus]

theorem timesS (a b : U) : times a (s b) = plus a (times a b) := by
  induction a with
  | z => rfl
  | s a ih => simp [times, plus, ih, plusSwap]

theorem timesComm (a b : U) : times a b = times b a := by
  induction a with
  | z => simp [times, timesZ]
  | s a ih => rw [timesS, times, ih]

theorem timesPlus (a b c : U) : times (plus a b) c = plus (times a c) (times b c) := by
  induction a <;> simp_all [times, plus, plusAssoc]

theorem timesAssoc (a b c : U) : times (times a b) c = times a (times b c) := by
  induction a <;> simp_all [times, timesPlus]

theorem noZeroDivisors {a b : U} (h : times a b = z) : a = z ∨ b = z := by
  cases a <;> cases b <;> simp_all [times, plus]

theorem raisePlus (a m n : U) : raise a (plus m n) = times (raise a m) (raise a n) := by
  induction m with
  | z => simp [raise, plus, times, plusZ]
  | s m ih => simp [raise, plus, ih, timesAssoc]

theorem raiseOne (n : U) : raise (s z) n = s z := by
  induction n <;> simp_all [raise, times, plus]

theorem monusSelf (a : U) : monus a a = z := by
  induction a <;> simp_all [monus]

theorem valPlus (a b : U) : val (plus a b) = val a + val b := by
  induction a <;> grind [val, plus]

theorem valTimes (a b : U) : val (times a b) = val a * val b := by
  induction a <;> grind [val, times, valPlus]

theorem valMonus (a b : U) : val (monus a b) = val a - val b := by
  fun_induction monus a b <;> simp_all [val]

theorem mkVal (a : U) : mk (val a) = a := by
  induction a <;> simp_all [mk, val]

theorem valInj {a b : U} (h : val a = val b) : a = b := by
  rw [← mkVal a, h, mkVal]

theorem monusMonus (a b c : U) : monus (monus a b) c = monus a (plus b c) := by
  apply valInj
  simp only [valMonus, valPlus]
  omega

end U

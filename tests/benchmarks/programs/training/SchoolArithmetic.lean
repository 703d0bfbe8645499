/-! Pencil-and-paper arithmetic on lists of decimal digits, least significant digit first. -/

namespace Longhand

def denote : List Nat → Nat
  | [] => 0
  | d :: ds => d + 10 * denote ds

def Proper (ds : List Nat) : Prop := ∀ d ∈ ds, d < 10

def spell (n : Nat) : List Nat := if n = 0 then [] else n % 10 :: spell (n / 10)

def carryIn (c : Nat) : List Nat → List Nat
  | [] => spell c
  | d :: ds => (d + c) % 10 :: carryIn ((d + c) / 10) ds

def columnSums : List Nat → List Nat → List Nat
  | [], b => b
  | a, [] => a
  | x :: a, y :: b => (x + y) :: columnSums a b

def longAdd (a b : List Nat) := carryIn 0 (columnSums a b)

def longMul : List Nat → List Nat → List Nat
  | [], _ => []
  | x :: a, b => longAdd (b.map (x * ·)) (0 :: longMul a b)

def shortDiv (k : Nat) : List Nat → List Nat × Nat
  | [] => ([], 0)
  | d :: ds =>
    let n := d + 10 * (shortDiv k ds).2
    (n / k :: (shortDiv k ds).1, n % k)

def ninesOf (ds : List Nat) := ds.map (9 - ·)

@[simp] theorem proper_nil : Proper [] := by
  simp [Proper]

@[simp] theorem proper_cons {d : Nat} {ds : List Nat} : Proper (d :: ds) ↔ d < 10 ∧ Proper ds := by
  simp [Proper]

theorem denote_append (a b : List Nat) : denote (a ++ b) = denote a + 10 ^ a.length * denote b := by
  induction a <;> grind [denote]

theorem denote_pad (a : List Nat) (n : Nat) : denote (a ++ List.replicate n 0) = denote a := by
  have h : denote (List.replicate n 0) = 0 := by
    induction n <;> simp [List.replicate_succ, denote, *]
  simp [denote_append, h]

theorem denote_lt {a : List Nat} (h : Proper a) : denote a < 10 ^ a.length := by
  induction a <;> grind [denote, proper_cons]

theorem denote_inj {a b : List Nat} (ha : Proper a) (hb : Proper b) (hl : a.length = b.length)
    (h : denote a = denote b) : a = b := by
  induction a generalizing b with
  | nil => grind [List.length_eq_zero_iff]
  | cons x a ih =>
    obtain _ | ⟨y, b⟩ := b
    · simp at hl
    · simp only [proper_cons, denote, List.length_cons] at ha hb hl h
      rw [ih ha.2 hb.2 (by omega) (by omega)]
      grind

theorem denote_spell (n : Nat) : denote (spell n) = n := by
  fun_induction spell n <;> grind [denote]

theorem proper_spell (n : Nat) : Proper (spell n) := by
  fun_induction spell n <;> grind [proper_cons, proper_nil]

theorem spell_inj {m n : Nat} (h : spell m = spell n) : m = n := by
  simpa [denote_spell] using congrArg denote h

theorem spell_shortest {a : List Nat} (h : Proper a) : (spell (denote a)).length ≤ a.length := by
  induction a with
  | nil => simp [denote, spell]
  | cons d a ih =>
    rw [proper_cons] at h
    have e : (d + 10 * denote a) / 10 = denote a := by omega
    rw [denote, spell, e]
    grind

theorem denote_carryIn (c : Nat) (a : List Nat) : denote (carryIn c a) = denote a + c := by
  induction a generalizing c <;> grind [carryIn, denote, denote_spell]

theorem proper_carryIn (c : Nat) (a : List Nat) : Proper (carryIn c a) := by
  fun_induction carryIn c a <;> grind [proper_cons, proper_spell]

theorem carryIn_proper {a : List Nat} (h : Proper a) : carryIn 0 a = a := by
  induction a with
  | nil => simp [carryIn, spell]
  | cons d a ih =>
    obtain ⟨hd, ha⟩ := proper_cons.mp h
    simp [carryIn, Nat.div_eq_of_lt hd, ih ha, hd]

theorem carryIn_idem (c : Nat) (a : List Nat) : carryIn 0 (carryIn c a) = carryIn c a := by
  apply carryIn_proper
  apply proper_carryIn

theorem denote_columnSums (a b : List Nat) : denote (columnSums a b) = denote a + denote b := by
  fun_induction columnSums a b <;> grind [denote]

theorem columnSums_comm (a b : List Nat) : columnSums a b = columnSums b a := by
  induction a generalizing b <;> cases b <;> grind [columnSums]

theorem denote_longAdd (a b : List Nat) : denote (longAdd a b) = denote a + denote b := by
  simp [longAdd, denote_carryIn, denote_columnSums]

theorem longAdd_comm (a b : List Nat) : longAdd a b = longAdd b a := by
  unfold longAdd
  rw [columnSums_comm]

theorem denote_longMul (a b : List Nat) : denote (longMul a b) = denote a * denote b := by
  have h : ∀ x, denote (b.map (x * ·)) = x * denote b := by
    intro x
    induction b <;> grind [denote]
  induction a with
  | nil => simp [longMul, denote]
  | cons x a ih =>
    simp only [longMul, denote_longAdd, h, denote, ih]
    grind

theorem proper_longMul (a b : List Nat) : Proper (longMul a b) := by
  cases a with
  | nil => exact proper_nil
  | cons x a => apply proper_carryIn

theorem grand_total (ns : List Nat) : denote ((ns.map spell).foldl longAdd []) = ns.sum := by
  suffices h : ∀ a, denote ((ns.map spell).foldl longAdd a) = denote a + ns.sum by
    simpa [denote] using h []
  induction ns <;> simp [denote_longAdd, denote_spell, Nat.add_assoc, *]

theorem shortDiv_invariant (k : Nat) (a : List Nat) :
    k * denote (shortDiv k a).1 + (shortDiv k a).2 = denote a := by
  induction a with
  | nil => rfl
  | cons d a ih =>
    have := Nat.div_add_mod (d + 10 * (shortDiv k a).2) k
    simp only [shortDiv, denote]
    grind

theorem shortDiv_rem_lt {k : Nat} (a : List Nat) (h : 0 < k) : (shortDiv k a).2 < k := by
  cases a with
  | nil => exact h
  | cons d a => exact Nat.mod_lt _ h

theorem shortDiv_rem {k : Nat} (a : List Nat) (h : 0 < k) : denote a % k = (shortDiv k a).2 := by
  rw [← shortDiv_invariant k a, Nat.mul_add_mod]
  exact Nat.mod_eq_of_lt (shortDiv_rem_lt a h)

theorem shortDiv_quot {k : Nat} (a : List Nat) (h : 0 < k) :
    denote a / k = denote (shortDiv k a).1 := by
  rw [← shortDiv_invariant k a, Nat.mul_add_div h]
  simp [Nat.div_eq_of_lt (shortDiv_rem_lt a h)]

theorem proper_shortDiv {k : Nat} {a : List Nat} (h : 0 < k) (g : Proper a) :
    Proper (shortDiv k a).1 := by
  induction a with
  | nil => exact proper_nil
  | cons d a ih =>
    simp only [shortDiv, proper_cons] at g ⊢
    refine ⟨?_, ih g.2⟩
    rw [Nat.div_lt_iff_lt_mul h]
    have := shortDiv_rem_lt a h
    omega

theorem denote_ninesOf {a : List Nat} (h : Proper a) :
    denote (ninesOf a) + denote a + 1 = 10 ^ a.length := by
  unfold ninesOf
  induction a <;> grind [denote, proper_cons]

theorem subtract_by_complement {a b : List Nat} (h : Proper b) (g : denote b ≤ denote a) :
    denote (carryIn 1 (columnSums a (ninesOf b))) = 10 ^ b.length + (denote a - denote b) := by
  rw [denote_carryIn, denote_columnSums]
  have := denote_ninesOf h
  omega

end Longhand

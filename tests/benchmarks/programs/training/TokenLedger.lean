/-! A token ledger with balances as a function, frozen accounts and a supply invariant. -/

@[ext] structure Ledger where
  bal : Nat → Nat
  frozen : Nat → Prop

namespace Ledger

def empty : Ledger := ⟨fun _ => 0, fun _ => False⟩

def credit (l : Ledger) (a n : Nat) : Ledger :=
  { l with bal := fun x => if x = a then l.bal x + n else l.bal x }

def debit (l : Ledger) (a n : Nat) : Ledger :=
  { l with bal := fun x => if x = a then l.bal x - n else l.bal x }

def pay (l : Ledger) (a b n : Nat) : Ledger := (l.debit a n).credit b n

def freeze (l : Ledger) (a : Nat) : Ledger := { l with frozen := fun x => x = a ∨ l.frozen x }

def supply (l : Ledger) : Nat → Nat
  | 0 => 0
  | k + 1 => l.supply k + l.bal k

def CanPay (l : Ledger) (a n : Nat) : Prop := ¬ l.frozen a ∧ n ≤ l.bal a

def Covers (l m : Ledger) : Prop := ∀ a, m.bal a ≤ l.bal a

def Within (l : Ledger) (k : Nat) : Prop := ∀ a, k ≤ a → l.bal a = 0

def Step (k : Nat) (l m : Ledger) : Prop :=
  ∃ a b n, a < k ∧ b < k ∧ l.CanPay a n ∧ m = l.pay a b n

inductive Run (k : Nat) (l : Ledger) : Ledger → Prop where
  | start : Run k l l
  | next {m p} : Run k l m → Step k m p → Run k l p

variable {l m p : Ledger} {a b c n k j : Nat}

@[simp] theorem bal_credit_self : (l.credit a n).bal a = l.bal a + n := by
  simp [credit]

theorem bal_credit_of_ne (h : b ≠ a) : (l.credit a n).bal b = l.bal b := by
  simp [credit, h]

@[simp] theorem bal_debit_self : (l.debit a n).bal a = l.bal a - n := by
  simp [debit]

theorem bal_debit_of_ne (h : b ≠ a) : (l.debit a n).bal b = l.bal b := by
  simp [debit, h]

@[simp] theorem frozen_pay : (l.pay a b n).frozen = l.frozen := by
  rfl

theorem credit_zero : l.credit a 0 = l := by
  ext x <;> simp [credit]

theorem credit_credit : (l.credit a n).credit a k = l.credit a (n + k) := by
  apply Ledger.ext
  · funext x
    simp only [credit]
    split <;> omega
  · rfl

theorem credit_comm : (l.credit a n).credit b k = (l.credit b k).credit a n := by
  ext x
  · simp only [credit]
    grind
  · rfl

theorem debit_credit : (l.credit a n).debit a n = l := by
  ext x
  · by_cases h : x = a <;> simp [credit, debit, h]
  · rfl

theorem pay_self (h : n ≤ l.bal a) : l.pay a a n = l := by
  ext x
  · simp only [pay, credit, debit]
    grind
  · simp

theorem bal_pay_payer (h : a ≠ b) : (l.pay a b n).bal a = l.bal a - n := by
  rw [pay, bal_credit_of_ne h, bal_debit_self]

theorem bal_pay_payee (h : a ≠ b) : (l.pay a b n).bal b = l.bal b + n := by
  unfold pay
  rw [bal_credit_self, bal_debit_of_ne h.symm]

theorem bal_pay_other (ha : c ≠ a) (hb : c ≠ b) : (l.pay a b n).bal c = l.bal c := by
  simp [pay, bal_credit_of_ne hb, bal_debit_of_ne ha]

theorem refund (h : n ≤ l.bal a) : (l.pay a b n).pay b a n = l := by
  unfold pay
  rw [debit_credit]
  exact pay_self h

theorem freeze_twice : (l.freeze a).freeze a = l.freeze a := by
  simp [freeze]

theorem supply_empty : empty.supply k = 0 := by
  induction k <;> simp_all [supply, empty]

theorem supply_congr (h : ∀ a, a < k → l.bal a = m.bal a) : l.supply k = m.supply k := by
  induction k with
  | zero => rfl
  | succ k ih =>
    have := ih fun a ha => h a (by omega)
    grind [supply]

theorem bal_le_supply (h : a < k) : l.bal a ≤ l.supply k := by
  induction k <;> grind [supply]

theorem supply_credit_outside (h : k ≤ a) : (l.credit a n).supply k = l.supply k := by
  apply supply_congr
  intro x hx
  apply bal_credit_of_ne
  omega

theorem supply_credit (h : a < k) : (l.credit a n).supply k = l.supply k + n := by
  induction k with
  | zero => omega
  | succ k ih =>
    by_cases e : k = a
    · subst e
      simp [supply, supply_credit_outside, Nat.add_assoc]
    · rw [supply, supply, ih (by omega), bal_credit_of_ne e]
      omega

theorem supply_debit (h : a < k) (hn : n ≤ l.bal a) :
    (l.debit a n).supply k + n = l.supply k := by
  rw [← supply_credit h]
  congr 1
  exact pay_self hn

theorem supply_pay (ha : a < k) (hb : b < k) (h : l.CanPay a n) :
    (l.pay a b n).supply k = l.supply k := by
  rw [pay, supply_credit hb]
  exact supply_debit ha h.2

theorem exists_funded (h : 0 < l.supply k) : ∃ a, a < k ∧ 0 < l.bal a := by
  induction k with
  | zero => simp [supply] at h
  | succ k ih =>
    by_cases hk : 0 < l.bal k
    · exact ⟨k, by omega, hk⟩
    · obtain ⟨a, ha, hpos⟩ := ih (by grind [supply])
      exact ⟨a, by omega, hpos⟩

theorem supply_eq_zero : l.supply k = 0 ↔ ∀ a, a < k → l.bal a = 0 := by
  constructor
  · intro h a ha
    have := bal_le_supply (l := l) ha
    omega
  · intro h
    rw [← supply_empty (k := k)]
    exact supply_congr h

theorem CanPay.less (h : l.CanPay a n) (hk : k ≤ n) : l.CanPay a k := by
  grind [CanPay]

theorem CanPay.credit (h : l.CanPay a n) : (l.credit a k).CanPay a (n + k) := by
  refine ⟨h.1, ?_⟩
  simpa using h.2

theorem not_canPay_freeze : ¬ (l.freeze a).CanPay a n := by
  simp [CanPay, freeze]

theorem no_double_spend (h : a ≠ b) (hn : l.bal a < 2 * n) : ¬ (l.pay a b n).CanPay a n := by
  rintro ⟨_, h2⟩
  rw [bal_pay_payer h] at h2
  omega

theorem covers_credit : (l.credit a n).Covers l := by
  intro x
  grind [credit]

theorem covers_debit : l.Covers (l.debit a n) := by
  intro x
  simp only [debit]
  split <;> omega

theorem Covers.trans (h : l.Covers m) (g : m.Covers p) : l.Covers p := by
  intro a
  exact Nat.le_trans (g a) (h a)

theorem Covers.bal_eq (h : l.Covers m) (g : m.Covers l) : l.bal = m.bal := by
  funext a
  exact Nat.le_antisymm (g a) (h a)

theorem Covers.pay (h : l.Covers m) : (l.pay a b n).Covers (m.pay a b n) := by
  intro x
  specialize h x
  simp only [Ledger.pay, credit, debit]
  grind

theorem Covers.supply_le (h : l.Covers m) : m.supply k ≤ l.supply k := by
  induction k with
  | zero => simp [supply]
  | succ k ih => exact Nat.add_le_add ih (h k)

theorem within_empty : empty.Within k := by
  simp [Within, empty]

theorem Within.of_covers (h : l.Within k) (g : l.Covers m) : m.Within k := by
  intro a ha
  have := h a ha
  have := g a
  omega

theorem Within.credit (h : l.Within k) (ha : a < k) : (l.credit a n).Within k := by
  intro x hx
  rw [bal_credit_of_ne (by omega)]
  exact h x hx

theorem Within.supply_add (h : l.Within k) : l.supply (k + j) = l.supply k := by
  induction j with
  | zero => rfl
  | succ j ih =>
    have := h (k + j) (by omega)
    simp [supply, ih, this]

theorem Step.supply_eq (h : Step k l m) : m.supply k = l.supply k := by
  obtain ⟨a, b, n, ha, hb, hc, rfl⟩ := h
  exact supply_pay ha hb hc

theorem Step.frozen_eq (h : Step k l m) : m.frozen = l.frozen := by
  obtain ⟨a, b, n, _, _, _, rfl⟩ := h
  simp

theorem Step.within (h : Step k l m) (w : l.Within k) : m.Within k := by
  obtain ⟨a, b, n, _, hb, _, rfl⟩ := h
  refine Within.credit ?_ hb
  exact w.of_covers covers_debit

theorem Step.frozen_keeps (h : Step k l m) (f : l.frozen c) : l.bal c ≤ m.bal c := by
  obtain ⟨a, b, n, _, _, ⟨hf, _⟩, rfl⟩ := h
  simp only [pay, credit, debit]
  grind

theorem Run.supply_eq (h : Run k l m) : m.supply k = l.supply k := by
  induction h with
  | start => rfl
  | next _ s ih => rw [s.supply_eq, ih]

theorem Run.frozen_eq (h : Run k l m) : m.frozen = l.frozen := by
  induction h with
  | start => rfl
  | next _ s ih => exact s.frozen_eq.trans ih

theorem Run.append (h : Run k l m) (g : Run k m p) : Run k l p := by
  induction g with
  | start => exact h
  | next _ s ih => exact ih.next s

theorem Run.frozen_keeps (h : Run k l m) (f : l.frozen c) : l.bal c ≤ m.bal c := by
  induction h with
  | start => omega
  | next r s ih =>
    apply Nat.le_trans ih
    apply s.frozen_keeps
    rwa [r.frozen_eq]

theorem Run.bal_bound (h : Run k l m) (ha : a < k) : m.bal a ≤ l.supply k := by
  rw [← h.supply_eq]
  exact bal_le_supply ha

end Ledger

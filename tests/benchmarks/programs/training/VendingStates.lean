/-! State machines over event lists: a drinks vendor, a circuit breaker and a word counter. -/

inductive Press where
  | coin (n : Nat)
  | buy
  | refund

structure Vendor where
  credit : Nat
  stock : Nat
  till : Nat
  returned : Nat

def Vendor.react (cost : Nat) (v : Vendor) : Press → Vendor
  | .coin n => { v with credit := v.credit + n }
  | .buy =>
    if cost ≤ v.credit ∧ 0 < v.stock then ⟨v.credit - cost, v.stock - 1, v.till + cost, v.returned⟩
    else v
  | .refund => { v with credit := 0, returned := v.returned + v.credit }

def Vendor.operate (cost : Nat) (v : Vendor) : List Press → Vendor
  | [] => v
  | e :: es => (v.react cost e).operate cost es

def Vendor.cash (v : Vendor) : Nat := v.credit + v.till + v.returned

def inserted : List Press → Nat
  | [] => 0
  | .coin n :: es => n + inserted es
  | _ :: es => inserted es

inductive Breaker where
  | passing (fails : Nat)
  | tripped

def Breaker.observe (limit : Nat) : Breaker → Bool → Breaker
  | .tripped, _ => .tripped
  | .passing _, true => .passing 0
  | .passing n, false => if n < limit then .passing (n + 1) else .tripped

def wordScan (inside : Bool) (n : Nat) : List Char → Nat
  | [] => n
  | c :: cs => if c = ' ' then wordScan false n cs
    else wordScan true (if inside then n else n + 1) cs

namespace Vendor

variable (c : Nat) (v : Vendor) (es fs : List Press)

theorem operate_append : v.operate c (es ++ fs) = (v.operate c es).operate c fs := by
  induction es generalizing v <;> simp [operate, *]

theorem operate_eq_foldl : v.operate c es = es.foldl (react c) v := by
  fun_induction operate c v es <;> simp [*]

theorem operate_invariant (P : Vendor → Prop) (h : P v) (g : ∀ w e, P w → P (w.react c e)) :
    P (v.operate c es) := by
  induction es generalizing v with
  | nil => exact h
  | cons e es ih =>
    apply ih
    exact g v e h

theorem cash_operate : (v.operate c es).cash = v.cash + inserted es := by
  induction es generalizing v with
  | nil => rfl
  | cons e es ih =>
    rw [operate, ih]
    cases e <;> grind [react, cash, inserted]

theorem stock_react (e : Press) : (v.react c e).stock ≤ v.stock := by
  cases e <;> grind [react]

theorem stock_operate : (v.operate c es).stock ≤ v.stock := by
  apply operate_invariant c v es (·.stock ≤ v.stock) (Nat.le_refl _)
  intro w e h
  exact Nat.le_trans (stock_react c w e) h

theorem assets_react (e : Press) :
    (v.react c e).till + c * (v.react c e).stock = v.till + c * v.stock := by
  obtain ⟨a, _ | s, t, r⟩ := v <;> cases e <;> grind [react]

theorem assets_operate :
    (v.operate c es).till + c * (v.operate c es).stock = v.till + c * v.stock := by
  induction es generalizing v <;> simp [operate, assets_react, *]

theorem till_grows : v.till ≤ (v.operate c es).till := by
  have := assets_operate c v es
  have := Nat.mul_le_mul_left c (stock_operate c v es)
  omega

theorem sold_out (h : v.stock = 0) : (v.operate c es).till = v.till := by
  have := assets_operate c v es
  have := stock_operate c v es
  simp_all

theorem no_free_drinks (s : Nat) : c * s ≤ c * (operate c ⟨0, s, 0, 0⟩ es).stock + inserted es := by
  have := assets_operate c ⟨0, s, 0, 0⟩ es
  have := cash_operate c ⟨0, s, 0, 0⟩ es
  grind [cash]

theorem refund_clears : (v.operate c (es ++ [.refund])).credit = 0 := by
  rw [operate_append]
  rfl

theorem can_buy (h : 0 < v.stock) : ∃ es, (v.operate c es).stock + 1 = v.stock := by
  refine ⟨[.coin c, .buy], ?_⟩
  simp [operate, react, h]
  omega

theorem can_empty : ∃ es, (v.operate c es).stock = 0 := by
  generalize hn : v.stock = n
  induction n generalizing v with
  | zero => exact ⟨[], hn⟩
  | succ n ih =>
    obtain ⟨es, h⟩ := can_buy c v (by omega)
    obtain ⟨fs, g⟩ := ih (v.operate c es) (by omega)
    exists es ++ fs
    rwa [operate_append]

end Vendor

namespace Breaker

theorem stays_tripped (k : Nat) (bs : List Bool) : bs.foldl (observe k) tripped = tripped := by
  induction bs <;> simp [observe, *]

theorem trip_extends {k : Nat} {s : Breaker} {a b : List Bool} (p : a <+: b)
    (h : a.foldl (observe k) s = tripped) : b.foldl (observe k) s = tripped := by
  obtain ⟨t, rfl⟩ := p
  rw [List.foldl_append, h, stays_tripped]

theorem burst_trips (k n : Nat) (s : Breaker) (h : s = passing n) :
    (List.replicate (k + 1) false).foldl (observe k) s = tripped := by
  subst h
  suffices g : ∀ m n, k ≤ n + m →
      (List.replicate (m + 1) false).foldl (observe k) (passing n) = tripped from g k n (by omega)
  intro m
  induction m with
  | zero => simp [observe]
  | succ m ih =>
    intro n hn
    rw [List.replicate_succ, List.foldl_cons, observe]
    split
    · exact ih _ (by omega)
    · apply stays_tripped

theorem few_failures {k : Nat} {bs : List Bool} (h : bs.count false ≤ k) :
    bs.foldl (observe k) (passing 0) ≠ tripped := by
  suffices g : ∀ n, n + bs.count false ≤ k → bs.foldl (observe k) (passing n) ≠ tripped by grind
  clear h
  induction bs with
  | nil => simp
  | cons b bs ih => cases b <;> grind [observe]

theorem fails_bounded {k n : Nat} {s : Breaker} {b : Bool} (h : observe k s b = passing n) :
    n ≤ k := by
  unfold observe at h
  split at h <;> grind

end Breaker

theorem wordScan_add (b : Bool) (n k : Nat) (cs : List Char) :
    wordScan b (n + k) cs = wordScan b n cs + k := by
  fun_induction wordScan b n cs <;> grind [wordScan]

theorem wordScan_from (b : Bool) (n : Nat) (cs : List Char) :
    wordScan b n cs = wordScan b 0 cs + n := by
  simpa using wordScan_add b 0 n cs

theorem wordScan_le (b : Bool) (n : Nat) (cs : List Char) : wordScan b n cs ≤ n + cs.length := by
  fun_induction wordScan b n cs <;> grind

theorem words_join (a b : List Char) :
    wordScan false 0 (a ++ ' ' :: b) = wordScan false 0 a + wordScan false 0 b := by
  suffices h : ∀ s n, wordScan s n (a ++ ' ' :: b) = wordScan false (wordScan s n a) b by
    rw [h, wordScan_from, Nat.add_comm]
  induction a <;> grind [wordScan]

theorem words_trailing (a : List Char) : wordScan false 0 (a ++ [' ']) = wordScan false 0 a := by
  rw [words_join]
  rfl

theorem words_half (cs : List Char) : 2 * wordScan false 0 cs ≤ cs.length + 1 := by
  suffices h : ∀ b n, 2 * wordScan b n cs ≤ 2 * n + cs.length + if b then 0 else 1 by
    simpa using h false 0
  intro b n
  fun_induction wordScan b n cs <;> grind

theorem wordScan_inside {cs : List Char} (n : Nat) (h : ' ' ∉ cs) : wordScan true n cs = n := by
  induction cs <;> grind [wordScan]

theorem words_single {cs : List Char} (h : ' ' ∉ cs) (g : cs ≠ []) : wordScan false 0 cs = 1 := by
  obtain ⟨c, t, rfl⟩ := List.exists_cons_of_ne_nil g
  grind [wordScan, wordScan_inside]

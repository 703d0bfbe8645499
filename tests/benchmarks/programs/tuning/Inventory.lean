/-! A shopping cart that wraps a list of line items, and a bounded history of entries. -/

structure Item where
  sku : Nat
  price : Nat
  qty : Nat

structure Cart where
  lines : List Item

def Item.cost (i : Item) : Nat := i.price * i.qty

def bill : List Item → Nat
  | [] => 0
  | i :: r => i.cost + bill r

namespace Cart

def total (c : Cart) : Nat := bill c.lines
def add (i : Item) (c : Cart) : Cart := ⟨c.lines ++ [i]⟩
def merge (c d : Cart) : Cart := ⟨c.lines ++ d.lines⟩
def remove (sku : Nat) (c : Cart) : Cart := ⟨c.lines.filter (·.sku != sku)⟩
def cap (m : Nat) (c : Cart) : Cart := ⟨c.lines.map fun i => { i with price := min i.price m }⟩
def InStock (c : Cart) : Prop := ∀ i ∈ c.lines, i.qty > 0

theorem bill_append (a b : List Item) : bill (a ++ b) = bill a + bill b := by
  induction a <;> simp [bill, Nat.add_assoc, *]

theorem bill_sublist {a b : List Item} (h : a.Sublist b) : bill a ≤ bill b := by
  induction h <;> simp only [bill] <;> omega

theorem bill_map_le (f : Item → Item) (hf : ∀ i, (f i).cost ≤ i.cost) (l : List Item) : bill (l.map f) ≤ bill l := by
  induction l with
  | nil => simp
  | cons i l ih => exact Nat.add_le_add (hf i) ih

theorem total_add (i : Item) (c : Cart) : (c.add i).total = c.total + i.cost := by
  simp [total, add, bill_append, bill]

theorem total_merge (c d : Cart) : (c.merge d).total = c.total + d.total := by
  exact bill_append _ _

theorem total_merge_comm (c d : Cart) : (c.merge d).total = (d.merge c).total := by
  simp only [total_merge]
  omega

theorem merge_assoc (c d e : Cart) : (c.merge d).merge e = c.merge (d.merge e) := by
  simp [merge]

theorem total_remove (s : Nat) (c : Cart) : (c.remove s).total ≤ c.total := by
  apply bill_sublist
  exact List.filter_sublist

theorem total_cap (m : Nat) (c : Cart) : (c.cap m).total ≤ c.total := by
  apply bill_map_le
  intro i
  exact Nat.mul_le_mul_right _ (Nat.min_le_left _ _)

theorem remove_merge (s : Nat) (c d : Cart) : (c.merge d).remove s = (c.remove s).merge (d.remove s) := by
  simp [remove, merge]

theorem remove_add (i : Item) (c : Cart) : (c.add i).remove i.sku = c.remove i.sku := by
  simp [remove, add]

theorem inStock_add {i : Item} {c : Cart} : (c.add i).InStock ↔ c.InStock ∧ i.qty > 0 := by
  simp [InStock, add, or_imp, forall_and]

theorem inStock_remove {c : Cart} (s : Nat) (h : c.InStock) : (c.remove s).InStock := by
  intro i hi
  exact h i (List.mem_filter.mp hi).1

theorem inStock_cap {c : Cart} (m : Nat) (h : c.InStock) : (c.cap m).InStock := by
  simpa [InStock, cap] using h

end Cart

structure History (ε : Type) where
  limit : Nat
  recent : List ε

namespace History

def record (h : History ε) (e : ε) : History ε := { h with recent := (e :: h.recent).take h.limit }
def recordAll (h : History ε) (es : List ε) : History ε := es.foldl record h
def Ok (h : History ε) : Prop := h.recent.length ≤ h.limit

@[simp] theorem limit_record (h : History ε) (e : ε) : (h.record e).limit = h.limit := by
  rfl

theorem ok_record (h : History ε) (e : ε) : (h.record e).Ok := by
  simp only [Ok, record, List.length_take]
  omega

theorem newest (h : History ε) (e : ε) (hl : h.limit ≠ 0) : (h.record e).recent.head? = some e := by
  simp [record, List.head?_take, hl]

theorem mem_record {h : History ε} {e x : ε} (hx : x ∈ (h.record e).recent) : x = e ∨ x ∈ h.recent := by
  simpa using List.mem_of_mem_take hx

theorem limit_recordAll (h : History ε) (es : List ε) : (h.recordAll es).limit = h.limit := by
  unfold recordAll
  induction es generalizing h <;> simp [*]

theorem ok_recordAll (h : History ε) (es : List ε) (ok : h.Ok) : (h.recordAll es).Ok := by
  induction es generalizing h with
  | nil => exact ok
  | cons e es ih => exact ih _ (ok_record h e)

theorem never_overflows (n : Nat) (es : List ε) : (recordAll ⟨n, []⟩ es).recent.length ≤ n := by
  have h := ok_recordAll ⟨n, []⟩ es (Nat.zero_le n)
  rwa [Ok, limit_recordAll] at h

end History

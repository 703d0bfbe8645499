/-! Ropes: binary trees of list chunks, with a cached length at each join. -/

inductive Rope (α : Type) where
  | chunk (xs : List α)
  | join (weight : Nat) (l r : Rope α)

namespace Rope

variable {α β : Type}

def contents : Rope α → List α
  | chunk xs => xs
  | join _ l r => l.contents ++ r.contents

def len : Rope α → Nat
  | chunk xs => xs.length
  | join _ l r => l.len + r.len

def Valid : Rope α → Prop
  | chunk _ => True
  | join w l r => w = l.len ∧ l.Valid ∧ r.Valid

def concat (a b : Rope α) : Rope α := join a.len a b

def repair : Rope α → Rope α
  | chunk xs => chunk xs
  | join _ l r => concat l.repair r.repair

def index : Rope α → Nat → Option α
  | chunk xs, i => xs[i]?
  | join w l r, i => if i < w then l.index i else r.index (i - w)

def skip : Rope α → Nat → Rope α
  | chunk xs, n => chunk (xs.drop n)
  | join w l r, n => if n < w then concat (l.skip n) r else r.skip (n - w)

def fold (f : β → α → β) : β → Rope α → β
  | b, chunk xs => xs.foldl f b
  | b, join _ l r => fold f (fold f b l) r

theorem valid_concat (a b : Rope α) (ha : a.Valid) (hb : b.Valid) : (concat a b).Valid := by
  exact ⟨rfl, ha, hb⟩

theorem length_contents (t : Rope α) : t.contents.length = t.len := by
  induction t <;> simp_all [contents, len]

theorem contents_repair (t : Rope α) : t.repair.contents = t.contents := by
  induction t <;> simp_all [repair, concat, contents]

theorem valid_repair (t : Rope α) : t.repair.Valid := by
  induction t with
  | chunk xs => trivial
  | join w l r ihl ihr => exact valid_concat _ _ ihl ihr

theorem repair_eq_self_iff (t : Rope α) : t.repair = t ↔ t.Valid := by
  constructor
  · intro h
    rw [← h]
    exact valid_repair t
  · intro h
    induction t with
    | chunk xs => rfl
    | join w l r ihl ihr =>
      obtain ⟨hw, hl, hr⟩ := h
      simp [repair, concat, ihl hl, ihr hr, hw]

theorem fold_eq_foldl (f : β → α → β) (b : β) (t : Rope α) :
    fold f b t = t.contents.foldl f b := by
  induction t generalizing b <;> simp_all [fold, contents]

theorem index_eq (t : Rope α) (i : Nat) (h : t.Valid) : t.index i = t.contents[i]? := by
  induction t generalizing i with
  | chunk xs => rfl
  | join w l r ihl ihr =>
    obtain ⟨rfl, hl, hr⟩ := h
    simp only [index, contents, List.getElem?_append, length_contents, ihl _ hl, ihr _ hr]

theorem contents_skip (t : Rope α) (n : Nat) (h : t.Valid) :
    (t.skip n).contents = t.contents.drop n := by
  induction t generalizing n with
  | chunk xs => rfl
  | join w l r ihl ihr =>
    obtain ⟨rfl, hl, hr⟩ := h
    have hlen := length_contents l
    simp only [skip, contents, List.drop_append]
    split
    · have h0 : n - l.contents.length = 0 := by omega
      simp [concat, contents, ihl _ hl, h0]
    · have h0 : l.contents.drop n = [] := List.drop_eq_nil_of_le (by omega)
      simp [ihr _ hr, h0, hlen]

theorem len_skip (t : Rope α) (n : Nat) (h : t.Valid) : (t.skip n).len = t.len - n := by
  rw [← length_contents, contents_skip t n h, List.length_drop, length_contents]

theorem exists_index_of_mem (t : Rope α) (x : α) (h : x ∈ t.contents) :
    ∃ i, i < t.len ∧ t.repair.index i = some x := by
  obtain ⟨i, hi, hx⟩ := List.getElem_of_mem h
  refine ⟨i, by rwa [← length_contents], ?_⟩
  rw [index_eq _ _ (valid_repair t), contents_repair, List.getElem?_eq_getElem hi, hx]

end Rope

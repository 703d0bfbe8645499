/-! Riffle shuffles of two packets of cards, and dealing a deck into two hands. -/

namespace Cards

variable {α β : Type} {a b c d e f : List α} {x : α}

inductive Riffle : List α → List α → List α → Prop
  | nil : Riffle [] [] []
  | left {a b c : List α} (x : α) : Riffle a b c → Riffle (x :: a) b (x :: c)
  | right {a b c : List α} (x : α) : Riffle a b c → Riffle a (x :: b) (x :: c)

def faro : List α → List α → List α
  | [], b => b
  | x :: a, b => x :: faro b a
termination_by a b => a.length + b.length

def dealAux (p : α → Bool) : List α → List α → List α → List α × List α
  | [], l, r => (l, r)
  | x :: d, l, r => if p x then dealAux p d (x :: l) r else dealAux p d l (x :: r)

def dealBy (p : α → Bool) (d : List α) : List α × List α := dealAux p d [] []

namespace Riffle

theorem swap (h : Riffle a b c) : Riffle b a c := by
  induction h with
  | nil => exact nil
  | left x _ ih => exact ih.right x
  | right x _ ih => exact ih.left x

theorem comm : Riffle a b c ↔ Riffle b a c := by
  exact ⟨swap, swap⟩

theorem all_left (a : List α) : Riffle a [] a := by
  induction a with
  | nil => constructor
  | cons x a ih => exact ih.left x

theorem all_right (a : List α) : Riffle [] a a := by
  exact (all_left a).swap

theorem append (h : Riffle a b c) (k : Riffle d e f) : Riffle (a ++ d) (b ++ e) (c ++ f) := by
  induction h with
  | nil => exact k
  | left x _ ih => exact ih.left x
  | right x _ ih => exact ih.right x

theorem stack (a b : List α) : Riffle a b (a ++ b) := by
  simpa using (all_left a).append (all_right b)

theorem stack' (a b : List α) : Riffle a b (b ++ a) := by
  rw [comm]
  apply stack

theorem halves (c : List α) (n) : Riffle (c.take n) (c.drop n) c := by
  simpa using stack (c.take n) (c.drop n)

theorem under_left (h : Riffle a b c) (d) : Riffle (a ++ d) b (c ++ d) := by
  simpa using h.append (all_left d)

theorem under_right (h : Riffle a b c) (d) : Riffle a (b ++ d) (c ++ d) := by
  exact (h.swap.under_left d).swap

theorem reverse (h : Riffle a b c) : Riffle a.reverse b.reverse c.reverse := by
  induction h with
  | nil => exact nil
  | left x _ ih => simpa using ih.under_left [x]
  | right x _ ih => simpa using ih.under_right [x]

theorem of_reverse (h : Riffle a.reverse b.reverse c.reverse) : Riffle a b c := by
  simpa using h.reverse

theorem perm (h : Riffle a b c) : c.Perm (a ++ b) := by
  induction h with
  | nil => rfl
  | left x _ ih => exact ih.cons x
  | right x _ ih => exact (ih.cons x).trans List.perm_middle.symm

theorem length_eq (h : Riffle a b c) : c.length = a.length + b.length := by
  simpa using h.perm.length_eq

theorem mem_iff (h : Riffle a b c) : x ∈ c ↔ x ∈ a ∨ x ∈ b := by
  rw [h.perm.mem_iff, List.mem_append]

theorem countP_eq (h : Riffle a b c) (p) : c.countP p = a.countP p + b.countP p := by
  rw [h.perm.countP_eq, List.countP_append]

theorem perm_of (h : Riffle a b c) (k : Riffle a b d) : c.Perm d := by
  exact h.perm.trans k.perm.symm

theorem eq_nil (h : Riffle a b []) : a = [] ∧ b = [] := by
  simpa using h.perm

theorem sublist_left (h : Riffle a b c) : a.Sublist c := by
  induction h <;> grind

theorem sublist_right (h : Riffle a b c) : b.Sublist c := by
  exact h.swap.sublist_left

theorem eq_left (h : Riffle a [] c) : a = c := by
  apply h.sublist_left.eq_of_length
  simpa using h.length_eq.symm

theorem eq_right (h : Riffle [] b c) : b = c := by
  exact h.swap.eq_left

theorem not_both (h : Riffle a b c) (n : c.Nodup) (m : x ∈ a) : x ∉ b := by
  rw [h.perm.nodup_iff, List.nodup_append] at n
  grind

theorem filterMap (h : Riffle a b c) (g : α → Option β) :
    Riffle (a.filterMap g) (b.filterMap g) (c.filterMap g) := by
  induction h with
  | nil => exact nil
  | left x _ ih => cases e : g x <;> simp [e, ih, left]
  | right x _ ih => cases e : g x <;> simp [e, ih, right]

theorem map (h : Riffle a b c) (g : α → β) : Riffle (a.map g) (b.map g) (c.map g) := by
  simpa using h.filterMap (some ∘ g)

theorem filter (h : Riffle a b c) (p) : Riffle (a.filter p) (b.filter p) (c.filter p) := by
  simp only [← List.filterMap_eq_filter]
  apply h.filterMap

theorem recover (h : Riffle a b c) {p} (ha : a.filter p = a) (hb : b.filter p = []) :
    a = c.filter p := by
  apply eq_left
  simpa only [ha, hb] using h.filter p

theorem of_sublist (h : a.Sublist c) : ∃ b, Riffle a b c := by
  induction h with
  | slnil => exact ⟨[], nil⟩
  | cons x _ ih =>
    obtain ⟨b, h⟩ := ih
    exact ⟨_, h.right x⟩
  | cons_cons x _ ih =>
    obtain ⟨b, h⟩ := ih
    exact ⟨_, h.left x⟩

end Riffle

theorem riffle_nil_iff : Riffle a [] c ↔ a = c := by
  refine ⟨Riffle.eq_left, ?_⟩
  rintro rfl
  exact .all_left a

theorem nil_riffle_iff : Riffle [] a c ↔ a = c := by
  rw [Riffle.comm, riffle_nil_iff]

theorem riffle_faro (a b : List α) : Riffle a b (faro a b) := by
  fun_induction faro a b with
  | case1 b => exact .all_right b
  | case2 x a b ih => exact ih.swap.left x

theorem length_faro (a b : List α) : (faro a b).length = a.length + b.length := by
  exact (riffle_faro a b).length_eq

theorem mem_faro : x ∈ faro a b ↔ x ∈ a ∨ x ∈ b := by
  rw [(riffle_faro a b).mem_iff]

theorem faro_nil (a : List α) : faro a [] = a := by
  exact (riffle_faro a []).eq_left.symm

theorem faro_perm_swap (a b : List α) : (faro a b).Perm (faro b a) := by
  exact (riffle_faro a b).perm_of (riffle_faro b a).swap

theorem faro_halves_perm (c : List α) (n) : (faro (c.take n) (c.drop n)).Perm c := by
  exact (riffle_faro _ _).perm_of (.halves c n)

theorem faro_eq_nil : faro a b = [] ↔ a = [] ∧ b = [] := by
  rw [← List.length_eq_zero_iff, length_faro]
  simp

theorem Riffle.dealAux (h : Riffle a b c) (p d) :
    Riffle (dealAux p d a b).1 (dealAux p d a b).2 (d.reverse ++ c) := by
  induction d generalizing a b c with
  | nil => exact h
  | cons x d ih =>
    rw [Cards.dealAux]
    split
    · simpa using ih (h.left x)
    · simpa using ih (h.right x)

theorem riffle_dealBy (p) (d : List α) : Riffle (dealBy p d).1 (dealBy p d).2 d.reverse := by
  simpa [dealBy] using Riffle.nil.dealAux p d

theorem length_dealBy (p) (d : List α) :
    d.length = (dealBy p d).1.length + (dealBy p d).2.length := by
  simpa using (riffle_dealBy p d).length_eq

theorem mem_dealBy (p) : x ∈ d ↔ x ∈ (dealBy p d).1 ∨ x ∈ (dealBy p d).2 := by
  simpa using (riffle_dealBy p d).mem_iff (x := x)

theorem dealBy_sublist (p) (d : List α) : (dealBy p d).1.reverse.Sublist d := by
  simpa using (riffle_dealBy p d).reverse.sublist_left

theorem dealAux_fst (p) (d a b : List α) : (dealAux p d a b).1 = (d.filter p).reverse ++ a := by
  fun_induction dealAux p d a b <;> simp_all

theorem dealBy_fst (p) (d : List α) : (dealBy p d).1 = (d.filter p).reverse := by
  rw [dealBy, dealAux_fst, List.append_nil]

theorem dealBy_append (p) (d e : List α) :
    (dealBy p (d ++ e)).1 = (dealBy p e).1 ++ (dealBy p d).1 := by
  simp only [dealBy_fst, List.filter_append, List.reverse_append]

end Cards

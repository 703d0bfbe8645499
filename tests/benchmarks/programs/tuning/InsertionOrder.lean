/-! Insertion sort, with an inductive sortedness predicate and `List.Perm`. -/

namespace Insertion

inductive Ascending : List Nat → Prop
  | nil : Ascending []
  | one (a) : Ascending [a]
  | step {a b l} : a ≤ b → Ascending (b :: l) → Ascending (a :: b :: l)

def place (a : Nat) : List Nat → List Nat
  | [] => [a]
  | b :: l => if a ≤ b then a :: b :: l else b :: place a l

def arrange : List Nat → List Nat
  | [] => []
  | a :: l => place a (arrange l)

def check : List Nat → Bool
  | a :: b :: l => a ≤ b && check (b :: l)
  | _ => true

theorem place_ne_nil (a : Nat) (l : List Nat) : place a l ≠ [] := by
  cases l with
  | nil => simp [place]
  | cons b l =>
    unfold place
    split <;> simp

theorem place_length (a : Nat) (l : List Nat) : (place a l).length = l.length + 1 := by
  fun_induction place a l <;> simp_all

theorem mem_place {a x : Nat} {l : List Nat} : x ∈ place a l ↔ x = a ∨ x ∈ l := by
  induction l <;> grind [place]

theorem place_perm (a : Nat) (l : List Nat) : (place a l).Perm (a :: l) := by
  induction l with
  | nil => exact .refl _
  | cons b l ih =>
    unfold place
    split
    · exact .refl _
    · exact (ih.cons b).trans (.swap a b l)

theorem arrange_perm (l : List Nat) : (arrange l).Perm l := by
  induction l with
  | nil => exact .nil
  | cons a l ih =>
    apply (place_perm a _).trans
    exact ih.cons a

theorem arrange_length (l : List Nat) : (arrange l).length = l.length := by
  exact (arrange_perm l).length_eq

theorem mem_arrange (x : Nat) (l : List Nat) : x ∈ arrange l ↔ x ∈ l := by
  induction l with
  | nil => rfl
  | cons a l ih => simp [arrange, mem_place, ih]

theorem Ascending.tail {a l} (h : Ascending (a :: l)) : Ascending l := by
  cases h with
  | one => constructor
  | step _ h => exact h

theorem Ascending.head_le {a l} (h : Ascending (a :: l)) : ∀ x ∈ l, a ≤ x := by
  induction l generalizing a with
  | nil => simp
  | cons b l ih =>
    cases h with
    | step hab hl =>
      have := ih hl
      grind

theorem Ascending.cons {a l} (h : Ascending l) (ha : ∀ x ∈ l, a ≤ x) : Ascending (a :: l) := by
  cases l with
  | nil => constructor
  | cons b l =>
    refine .step ?_ h
    simp [ha]

theorem ascending_cons_iff {a l} : Ascending (a :: l) ↔ (∀ x ∈ l, a ≤ x) ∧ Ascending l := by
  constructor
  · intro h
    exact ⟨h.head_le, h.tail⟩
  · rintro ⟨h1, h2⟩
    exact h2.cons h1

theorem ascending_iff_pairwise (l : List Nat) : Ascending l ↔ l.Pairwise (· ≤ ·) := by
  induction l with
  | nil => simp [Ascending.nil]
  | cons a l ih => simp [ascending_cons_iff, ih]

theorem place_ascending (a : Nat) {l} (h : Ascending l) : Ascending (place a l) := by
  induction h <;> grind [place, Ascending]

theorem arrange_ascending (l : List Nat) : Ascending (arrange l) := by
  induction l with
  | nil => constructor
  | cons a l ih => exact place_ascending a ih

theorem arrange_fixed {l} (h : Ascending l) : arrange l = l := by
  induction h with
  | nil => rfl
  | one a => rfl
  | step hab _ ih =>
    rw [arrange, ih]
    simp [place, hab]

theorem arrange_idem (l : List Nat) : arrange (arrange l) = arrange l := by
  apply arrange_fixed
  apply arrange_ascending

theorem place_comm (a b : Nat) (l : List Nat) : place a (place b l) = place b (place a l) := by
  induction l <;> grind [place]

theorem arrange_congr {l m : List Nat} (h : l.Perm m) : arrange l = arrange m := by
  induction h with
  | nil => rfl
  | cons a _ ih => simp [arrange, ih]
  | swap a b l => simp [arrange, place_comm]
  | trans _ _ h1 h2 => exact h1.trans h2

theorem ascending_unique {l m} (hl : Ascending l) (hm : Ascending m) (h : l.Perm m) : l = m := by
  rw [← arrange_fixed hl, ← arrange_fixed hm]
  exact arrange_congr h

theorem check_complete {l} (h : Ascending l) : check l = true := by
  induction h <;> simp_all [check]

theorem Ascending.filter {l} (p : Nat → Bool) (h : Ascending l) : Ascending (l.filter p) := by
  rw [ascending_iff_pairwise] at *
  exact h.filter p

theorem exists_sorted (l : List Nat) : ∃ m, Ascending m ∧ m.Perm l := by
  exact ⟨arrange l, arrange_ascending l, arrange_perm l⟩

end Insertion

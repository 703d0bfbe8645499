/-! Inductive predicates: interleavings of two lists, and runs of a bounded buffer. -/

inductive Weave {α : Type} : List α → List α → List α → Prop where
  | nil : Weave [] [] []
  | left (x : α) {a b c : List α} : Weave a b c → Weave (x :: a) b (x :: c)
  | right (x : α) {a b c : List α} : Weave a b c → Weave a (x :: b) (x :: c)

inductive Event where
  | put
  | take
  deriving DecidableEq

inductive Run (cap : Nat) : Nat → List Event → Nat → Prop where
  | stop (n : Nat) : Run cap n [] n
  | put {n m : Nat} {es : List Event} : n < cap → Run cap (n + 1) es m → Run cap n (.put :: es) m
  | take {n m : Nat} {es : List Event} : Run cap n es m → Run cap (n + 1) (.take :: es) m

theorem weave_example : Weave [1, 2] [3] [1, 3, 2] := by
  exact .left 1 (.right 3 (.left 2 .nil))

theorem weave_swap {α : Type} {a b c : List α} (h : Weave a b c) : Weave b a c := by
  induction h with
  | nil => exact .nil
  | left x _ ih => exact .right x ih
  | right x _ ih => exact .left x ih

theorem weave_mem {α : Type} {a b c : List α} (h : Weave a b c) (y : α) :
    y ∈ c ↔ y ∈ a ∨ y ∈ b := by
  induction h <;> simp_all [or_assoc, or_left_comm]

theorem weave_filter {α : Type} (p : α → Bool) (c : List α) :
    Weave (c.filter p) (c.filter fun x => !p x) c := by
  induction c with
  | nil => exact .nil
  | cons x c ih =>
    cases h : p x
    · simpa [h] using Weave.right x ih
    · simpa [h] using Weave.left x ih

theorem sublist_iff_weave {α : Type} (a c : List α) : a.Sublist c ↔ ∃ b, Weave a b c := by
  constructor
  · intro h
    induction h with
    | slnil => exact ⟨[], .nil⟩
    | cons x _ ih =>
      obtain ⟨b, hb⟩ := ih
      exact ⟨x :: b, .right x hb⟩
    | cons_cons x _ ih =>
      obtain ⟨b, hb⟩ := ih
      exact ⟨b, .left x hb⟩
  · rintro ⟨b, h⟩
    induction h with
    | nil => exact .slnil
    | left x _ ih => simpa using ih
    | right x _ ih => exact ih.cons x

theorem run_le_cap {cap n m : Nat} {es : List Event} (h : Run cap n es m) (hn : n ≤ cap) :
    m ≤ cap := by
  induction h with
  | stop n => exact hn
  | put hlt _ ih => exact ih hlt
  | take _ ih => exact ih (by omega)

theorem run_balance {cap n m : Nat} {es : List Event} (h : Run cap n es m) :
    n + es.count .put = m + es.count .take := by
  induction h <;> simp <;> omega

theorem run_deterministic {cap n m k : Nat} {es : List Event}
    (h₁ : Run cap n es m) (h₂ : Run cap n es k) : m = k := by
  have := run_balance h₁
  have := run_balance h₂
  omega

theorem run_append {cap n m k : Nat} {es fs : List Event}
    (h₁ : Run cap n es m) (h₂ : Run cap m fs k) : Run cap n (es ++ fs) k := by
  induction h₁ with
  | stop n => exact h₂
  | put hlt _ ih => exact .put hlt (ih h₂)
  | take _ ih => exact .take (ih h₂)

theorem run_connected (cap n m : Nat) (hm : m ≤ cap) : ∃ es, Run cap n es m := by
  induction n with
  | zero =>
    induction m with
    | zero => exact ⟨[], .stop 0⟩
    | succ m ih =>
      obtain ⟨es, h⟩ := ih (by omega)
      exact ⟨es ++ [.put], run_append h (.put hm (.stop _))⟩
  | succ n ih =>
    obtain ⟨es, h⟩ := ih
    exact ⟨.take :: es, .take h⟩

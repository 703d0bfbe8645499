/-! Inductive predicates: evenness, subsequences and palindromes. -/

inductive Ev : Nat → Prop
  | base : Ev 0
  | step {n} : Ev n → Ev (n + 2)

inductive Embeds {α : Type} : List α → List α → Prop
  | nil : Embeds [] []
  | skip {xs ys} (y) : Embeds xs ys → Embeds xs (y :: ys)
  | keep {xs ys} (x) : Embeds xs ys → Embeds (x :: xs) (x :: ys)

inductive Mirror {α : Type} : List α → Prop
  | nil : Mirror []
  | one (x) : Mirror [x]
  | wrap {xs} (x) : Mirror xs → Mirror (x :: (xs ++ [x]))

theorem ev_six : Ev 6 := by
  repeat constructor

theorem not_ev_one : ¬ Ev 1 := by
  intro h
  cases h

theorem ev_down {n} (h : Ev (n + 2)) : Ev n := by
  cases h
  assumption

theorem ev_double (n) : Ev (2 * n) := by
  induction n with
  | zero => exact .base
  | succ n ih => exact .step ih

theorem ev_mod {n} (h : Ev n) : n % 2 = 0 := by
  induction h <;> omega

theorem ev_half {n} (h : Ev n) : ∃ k, n = 2 * k := by
  have := ev_mod h
  exact ⟨n / 2, by omega⟩

theorem ev_sum {m n} (hm : Ev m) (hn : Ev n) : Ev (m + n) := by
  induction hn with
  | base => exact hm
  | step _ ih => exact .step ih

theorem ev_alternates (n) : Ev n ∨ Ev (n + 1) := by
  induction n <;> grind [Ev]

variable {α β : Type}

theorem embeds_nil (ys : List α) : Embeds [] ys := by
  induction ys with
  | nil => constructor
  | cons y ys ih => exact .skip y ih

theorem embeds_self (xs : List α) : Embeds xs xs := by
  induction xs <;> grind [Embeds]

theorem embeds_length {xs ys : List α} (h : Embeds xs ys) : xs.length ≤ ys.length := by
  induction h <;> grind

theorem embeds_mem {xs ys : List α} {a} (h : Embeds xs ys) (ha : a ∈ xs) : a ∈ ys := by
  induction h <;> grind

theorem embeds_append {xs ys us vs : List α} (h : Embeds xs ys) (k : Embeds us vs) :
    Embeds (xs ++ us) (ys ++ vs) := by
  induction h with
  | nil => exact k
  | skip y _ ih => exact .skip y ih
  | keep x _ ih => exact .keep x ih

theorem embeds_filter (p : α → Bool) (xs : List α) : Embeds (xs.filter p) xs := by
  induction xs with
  | nil => constructor
  | cons x xs ih =>
    rw [List.filter_cons]
    split
    · exact .keep x ih
    · exact .skip x ih

theorem embeds_map (f : α → β) {xs ys} (h : Embeds xs ys) : Embeds (xs.map f) (ys.map f) := by
  induction h <;> grind [Embeds]

theorem embeds_trans {xs ys zs : List α} (h : Embeds xs ys) (k : Embeds ys zs) : Embeds xs zs := by
  induction k generalizing xs with
  | nil => exact h
  | skip z _ ih => exact .skip z (ih h)
  | keep z _ ih =>
    cases h with
    | skip _ h => exact .skip z (ih h)
    | keep _ h => exact .keep z (ih h)

theorem embeds_same_length {xs ys : List α} (h : Embeds xs ys) (e : xs.length = ys.length) : xs = ys := by
  induction h with
  | nil => rfl
  | skip y h _ =>
    have := embeds_length h
    grind
  | keep x _ ih => simp_all

theorem mirror_reverse {xs : List α} (h : Mirror xs) : xs.reverse = xs := by
  induction h <;> simp_all

theorem mirror_doubled (xs : List α) : Mirror (xs ++ xs.reverse) := by
  induction xs with
  | nil => exact .nil
  | cons x xs ih => simpa using Mirror.wrap x ih

theorem mirror_map (f : α → β) {xs} (h : Mirror xs) : Mirror (xs.map f) := by
  induction h with
  | nil => exact .nil
  | one x => exact .one (f x)
  | wrap x _ ih => simpa using Mirror.wrap (f x) ih

theorem not_mirror : ¬ Mirror [1, 2] := by
  intro h
  have := mirror_reverse h
  simp at this

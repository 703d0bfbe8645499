/-! Finding a majority by pairing off ballots, and handing out biscuits greedily by appetite. -/

namespace Ballots

variable {α : Type} [DecidableEq α]

def Wins (c : α) (xs : List α) : Prop := xs.length < 2 * xs.count c

def pairOff (c : α) (n : Nat) : List α → α × Nat
  | [] => (c, n)
  | x :: xs =>
    if n = 0 then pairOff x 1 xs else if x = c then pairOff c (n + 1) xs else pairOff c (n - 1) xs

def margin (s : α × Nat) (c : α) : Int := if s.1 = c then s.2 else -s.2

def elect : List α → Option α
  | [] => none
  | x :: xs =>
    let c := (pairOff x 0 (x :: xs)).1
    if (x :: xs).length < 2 * (x :: xs).count c then some c else none

def served : List Nat → List Nat → Nat
  | _, [] => 0
  | [], _ => 0
  | a :: as, b :: bs => if a ≤ b then served as bs + 1 else served (a :: as) bs

inductive Handout : List Nat → List Nat → Nat → Prop
  | stop (as bs) : Handout as bs 0
  | hungry (a) {as bs n} : Handout as bs n → Handout (a :: as) bs n
  | spare (b) {as bs n} : Handout as bs n → Handout as (b :: bs) n
  | give {a b as bs n} : a ≤ b → Handout as bs n → Handout (a :: as) (b :: bs) (n + 1)

variable {c d : α} {xs ys : List α}

theorem two_counts (h : c ≠ d) (xs : List α) : xs.count c + xs.count d ≤ xs.length := by
  induction xs <;> grind

theorem Wins.unique (h : Wins c xs) (g : Wins d xs) : c = d := by
  false_or_by_contra
  rename_i hne
  have := two_counts hne xs
  grind [Wins]

theorem Wins.mem (h : Wins c xs) : c ∈ xs := by
  rw [← List.count_pos_iff]
  unfold Wins at h
  omega

theorem Wins.append (h : Wins c xs) (g : Wins c ys) : Wins c (xs ++ ys) := by
  grind [Wins]

theorem Wins.district (h : Wins c (xs ++ ys)) : Wins c xs ∨ Wins c ys := by
  grind [Wins]

theorem Wins.perm (h : Wins c xs) (p : xs.Perm ys) : Wins c ys := by
  unfold Wins
  rwa [← p.length_eq, ← p.count_eq]

theorem Wins.cancel {a b : α} (h : Wins c (a :: b :: xs)) (g : a ≠ b) : Wins c xs := by
  grind [Wins]

theorem wins_replicate (n : Nat) : Wins c (List.replicate (n + 1) c) := by
  simp [Wins] <;> omega

theorem Wins.rename (f : α → α) (h : Wins c xs) : Wins (f c) (xs.map f) := by
  have g : xs.count c ≤ (xs.map f).count (f c) := by
    clear h
    induction xs <;> grind
  grind [Wins]

theorem pairOff_append (c : α) (n : Nat) (xs ys : List α) :
    pairOff c n (xs ++ ys) = pairOff (pairOff c n xs).1 (pairOff c n xs).2 ys := by
  fun_induction pairOff c n xs <;> grind [pairOff]

theorem pairOff_le (c : α) (n : Nat) (xs : List α) : (pairOff c n xs).2 ≤ n + xs.length := by
  fun_induction pairOff c n xs <;> grind

theorem pairOff_parity (c : α) (n : Nat) (xs : List α) :
    (pairOff c n xs).2 % 2 = (n + xs.length) % 2 := by
  induction xs generalizing c n <;> grind [pairOff]

theorem pairOff_mem (c : α) (n : Nat) (xs : List α) : (pairOff c n xs).1 ∈ c :: xs := by
  fun_induction pairOff c n xs <;> grind

theorem pairOff_unanimous (c : α) (n k : Nat) : pairOff c n (List.replicate k c) = (c, n + k) := by
  induction k generalizing n <;> grind [pairOff, List.replicate_succ]

theorem pairOff_invariant (c d : α) (n : Nat) (xs : List α) :
    margin (c, n) d + 2 * xs.count d - xs.length ≤ margin (pairOff c n xs) d := by
  fun_induction pairOff c n xs <;> grind [margin]

theorem pairOff_finds (d : α) (h : Wins c xs) : (pairOff d 0 xs).1 = c := by
  have := pairOff_invariant d c 0 xs
  grind [Wins, margin]

theorem no_winner_of_tie (h : (pairOff d 0 xs).2 = 0) : ¬Wins c xs := by
  have := pairOff_invariant d c 0 xs
  grind [Wins, margin]

theorem elect_iff : elect xs = some c ↔ Wins c xs := by
  cases xs with
  | nil => simp [elect, Wins]
  | cons x xs =>
    constructor
    · grind [elect, Wins]
    · intro h
      simp only [elect, pairOff_finds x h]
      exact if_pos h

theorem elect_none : elect xs = none ↔ ∀ c, ¬Wins c xs := by
  simp [Option.eq_none_iff_forall_ne_some, elect_iff]

theorem elect_perm (p : xs.Perm ys) : elect xs = elect ys := by
  ext c
  simp only [elect_iff]
  exact ⟨fun h => h.perm p, fun h => h.perm p.symm⟩

theorem elect_reverse : elect xs.reverse = elect xs := by
  exact elect_perm (List.reverse_perm xs)

theorem elect_twice : elect (xs ++ xs) = elect xs := by
  ext c
  simp only [elect_iff]
  grind [Wins]

theorem elect_support (h : elect xs = some c) : elect (c :: xs) = some c := by
  rw [elect_iff] at *
  grind [Wins]

theorem served_nil (bs : List Nat) : served [] bs = 0 := by
  cases bs <;> rfl

theorem served_le (as bs : List Nat) : served as bs ≤ min as.length bs.length := by
  fun_induction served as bs <;> grind

theorem served_self (as : List Nat) : served as as = as.length := by
  induction as <;> simp [served, *]

theorem served_handout (as bs : List Nat) : Handout as bs (served as bs) := by
  fun_induction served as bs <;> grind [Handout]

theorem Handout.le_length {as bs : List Nat} {n : Nat} (h : Handout as bs n) :
    n ≤ as.length ∧ n ≤ bs.length := by
  induction h <;> grind

theorem Handout.fewer {as bs : List Nat} {n m : Nat} (h : Handout as bs n) (g : m ≤ n) :
    Handout as bs m := by
  induction h generalizing m with
  | stop => grind [Handout]
  | hungry a _ ih => exact (ih g).hungry a
  | spare b _ ih => exact (ih g).spare b
  | give hab _ ih =>
    cases m with
    | zero => exact .stop _ _
    | succ m => exact .give hab (ih (by omega))

theorem Handout.bigger {as bs : List Nat} {n : Nat} (h : Handout as bs n) (k : Nat) :
    Handout as (bs.map (· + k)) n := by
  induction h with
  | stop => exact .stop _ _
  | hungry a _ ih => exact ih.hungry a
  | spare b _ ih => exact ih.spare _
  | give hab _ ih => exact .give (Nat.le_add_right_of_le hab) ih

theorem served_easier {a a' : Nat} (as bs : List Nat) (h : a ≤ a')
    (g : ∀ b ∈ bs, a ≤ b → a' ≤ b) : served (a :: as) bs = served (a' :: as) bs := by
  induction bs with
  | nil => rfl
  | cons b bs ih =>
    rw [List.forall_mem_cons] at g
    grind [served]

theorem served_more (as bs cs : List Nat) : served as bs ≤ served as (bs ++ cs) := by
  fun_induction served as bs <;> grind [served]

theorem served_pos (a : Nat) (as bs : List Nat) : 0 < served (a :: as) bs ↔ ∃ b ∈ bs, a ≤ b := by
  induction bs with
  | nil => simp [served]
  | cons b bs ih => by_cases h : a ≤ b <;> simp [served, h, ih]

end Ballots

/-! Line and column positions in source text, tab stops, and line endings. -/

@[ext] structure Loc where
  line : Nat
  col : Nat

namespace Loc

def step (p : Loc) (c : Char) : Loc := if c = '\n' then ⟨p.line + 1, 0⟩ else ⟨p.line, p.col + 1⟩

def walk (p : Loc) : List Char → Loc
  | [] => p
  | c :: cs => (p.step c).walk cs

def plus (p q : Loc) : Loc := if q.line = 0 then ⟨p.line, p.col + q.col⟩ else ⟨p.line + q.line, q.col⟩

def Before (p q : Loc) : Prop := p.line < q.line ∨ p.line = q.line ∧ p.col < q.col

def extent (s : String) : Loc := walk ⟨0, 0⟩ s.toList

def tabStop (col : Nat) : Nat := col + (8 - col % 8)

def untab (col : Nat) : List Char → List Char
  | [] => []
  | c :: cs =>
    if c = '\t' then List.replicate (8 - col % 8) ' ' ++ untab (tabStop col) cs
    else c :: untab (col + 1) cs

def toDos : List Char → List Char
  | [] => []
  | c :: cs => if c = '\n' then '\r' :: '\n' :: toDos cs else c :: toDos cs

def toUnix (cs : List Char) : List Char := cs.filter (· != '\r')

theorem step_newline (p : Loc) : p.step '\n' = ⟨p.line + 1, 0⟩ := by
  simp [step]

theorem step_other (p : Loc) {c : Char} (h : c ≠ '\n') : p.step c = ⟨p.line, p.col + 1⟩ := by
  rw [step, if_neg h]

theorem walk_append (p : Loc) (l r : List Char) : p.walk (l ++ r) = (p.walk l).walk r := by
  induction l generalizing p with
  | nil => rfl
  | cons c l ih => simp [walk, ih]

theorem walk_eq_foldl (p : Loc) (l : List Char) : p.walk l = l.foldl step p := by
  fun_induction walk p l <;> simp_all

theorem walk_snoc (p : Loc) (l : List Char) (c) : p.walk (l ++ [c]) = (p.walk l).step c := by
  simpa [walk] using walk_append p l [c]

theorem line_walk (p : Loc) (l : List Char) : (p.walk l).line = p.line + l.count '\n' := by
  induction l generalizing p <;> grind [walk, step]

theorem col_walk_le (p : Loc) (l : List Char) : (p.walk l).col ≤ p.col + l.length := by
  fun_induction walk p l <;> grind [step]

theorem walk_flat (p : Loc) {l : List Char} (h : '\n' ∉ l) :
    p.walk l = ⟨p.line, p.col + l.length⟩ := by
  induction l generalizing p with
  | nil => rfl
  | cons c l ih =>
    have hc : c ≠ '\n' := by grind
    rw [walk, ih _ (by grind), step_other p hc]
    simp +arith

theorem walk_last_line (p : Loc) (l : List Char) {m : List Char} (h : '\n' ∉ m) :
    p.walk (l ++ '\n' :: m) = ⟨p.line + l.count '\n' + 1, m.length⟩ := by
  rw [walk_append, walk, walk_flat _ h, step_newline]
  simp [line_walk]

theorem col_after_newline (p : Loc) (l : List Char) : (p.walk (l ++ ['\n'])).col = 0 := by
  rw [walk_last_line p l List.not_mem_nil]
  rfl

theorem plus_zero (p : Loc) : p.plus ⟨0, 0⟩ = p := by
  simp [plus]

theorem zero_plus (p : Loc) : plus ⟨0, 0⟩ p = p := by
  unfold plus
  split <;> ext <;> simp_all

theorem line_plus (p q : Loc) : (p.plus q).line = p.line + q.line := by
  grind [plus]

theorem plus_assoc (p q r : Loc) : (p.plus q).plus r = p.plus (q.plus r) := by
  by_cases hq : q.line = 0 <;> by_cases hr : r.line = 0 <;> simp [plus, hq, hr, Nat.add_assoc]

theorem plus_cancel {p q r : Loc} (h : p.plus q = p.plus r) : q = r := by
  ext <;> grind [plus]

theorem step_plus (p q : Loc) (c) : (p.plus q).step c = p.plus (q.step c) := by
  unfold step
  split <;> grind [plus]

theorem walk_plus (p q : Loc) (l) : (p.plus q).walk l = p.plus (q.walk l) := by
  induction l generalizing q <;> simp [walk, step_plus, *]

theorem walk_toList (p : Loc) (s : String) : p.walk s.toList = p.plus (extent s) := by
  simpa [plus_zero, extent] using walk_plus p ⟨0, 0⟩ s.toList

theorem extent_append (s t : String) : extent (s ++ t) = (extent s).plus (extent t) := by
  rw [← walk_toList]
  simp [extent, walk_append]

theorem extent_push (s : String) (c) : extent (s.push c) = (extent s).step c := by
  simp [extent, walk_snoc]

theorem extent_replace {m n : String} (l r : String) (h : extent m = extent n) :
    extent (l ++ m ++ r) = extent (l ++ n ++ r) := by
  simp only [extent_append, h]

theorem extent_line_eq_zero {s : String} : (extent s).line = 0 ↔ '\n' ∉ s.toList := by
  rw [extent, line_walk]
  simp [List.count_eq_zero]

theorem extent_col {s : String} (h : (extent s).line = 0) : (extent s).col = s.length := by
  rw [extent_line_eq_zero] at h
  simp [extent, walk_flat _ h, String.length_toList]

theorem Before.chain {p q r : Loc} (a : p.Before q) (b : q.Before r) : p.Before r := by
  unfold Before at *
  omega

theorem Before.distinct {p q : Loc} (a : p.Before q) : p ≠ q := by
  rintro rfl
  simp [Before] at a

theorem before_total (p q : Loc) : p.Before q ∨ p = q ∨ q.Before p := by
  simp only [Before, Loc.ext_iff]
  omega

theorem before_step (p : Loc) (c) : p.Before (p.step c) := by
  by_cases h : c = '\n' <;> simp [Before, step, h]

theorem before_walk (p : Loc) {l : List Char} (h : l ≠ []) : p.Before (p.walk l) := by
  induction l generalizing p with
  | nil => contradiction
  | cons c l ih =>
    by_cases hl : l = []
    · subst hl
      exact before_step p c
    · exact (before_step p c).chain (ih _ hl)

theorem walk_eq_self {p : Loc} {l} (h : p.walk l = p) : l = [] := by
  apply Classical.byContradiction
  intro hl
  exact (before_walk p hl).distinct h.symm

theorem prefix_of_same_loc {p : Loc} {l m} (h : l <+: m) (e : p.walk m = p.walk l) : m = l := by
  obtain ⟨t, rfl⟩ := h
  rw [walk_append] at e
  simpa using walk_eq_self e

theorem extent_eq_zero {s : String} (h : extent s = ⟨0, 0⟩) : s = "" := by
  simpa using walk_eq_self h

theorem tabStop_aligned (col) : tabStop col % 8 = 0 := by
  unfold tabStop
  omega

theorem tabStop_least {col n} (h : col < n) (hn : 8 ∣ n) : tabStop col ≤ n := by
  obtain ⟨k, rfl⟩ := hn
  simp only [tabStop]
  omega

theorem untab_no_tabs (col cs) : '\t' ∉ untab col cs := by
  fun_induction untab col cs <;> grind

theorem untab_plain {cs} (col) (h : '\t' ∉ cs) : untab col cs = cs := by
  fun_induction untab col cs <;> simp_all

theorem untab_idem (a b cs) : untab a (untab b cs) = untab b cs := by
  apply untab_plain
  apply untab_no_tabs

theorem untab_append (col l r) :
    untab col (l ++ r) = untab col l ++ untab (col + (untab col l).length) r := by
  induction l generalizing col with
  | nil => simp [untab]
  | cons c l ih =>
    simp only [List.cons_append, untab]
    split
    · simp [ih, tabStop, Nat.add_assoc]
    · simp +arith [ih]

theorem untab_length (col) (cs : List Char) :
    cs.length ≤ (untab col cs).length ∧ (untab col cs).length ≤ 8 * cs.length := by
  fun_induction untab col cs <;> grind

theorem untab_periodic (col cs) : untab (col + 8) cs = untab col cs := by
  induction cs generalizing col with
  | nil => rfl
  | cons c cs ih =>
    have : tabStop (col + 8) = tabStop col + 8 := by grind [tabStop]
    simp [untab, this, ih, Nat.add_right_comm col 8 1]

theorem untab_ends_aligned (l : List Char) : (untab 0 (l ++ ['\t'])).length % 8 = 0 := by
  rw [untab_append]
  simp [untab]
  omega

theorem toDos_append (l r) : toDos (l ++ r) = toDos l ++ toDos r := by
  fun_induction toDos l <;> simp_all [toDos]

theorem toDos_length (l : List Char) : (toDos l).length = l.length + l.count '\n' := by
  induction l <;> grind [toDos]

theorem walk_toDos (p : Loc) (l) : p.walk (toDos l) = p.walk l := by
  induction l generalizing p with
  | nil => rfl
  | cons c l ih =>
    rw [toDos]
    split
    · simp_all [walk, step]
    · simp [walk, ih]

theorem toUnix_toDos (l) : toUnix (toDos l) = toUnix l := by
  unfold toUnix
  fun_induction toDos l <;> grind

theorem dos_round_trip {l} (h : '\r' ∉ l) : toUnix (toDos l) = l := by
  rw [toUnix_toDos, toUnix, List.filter_eq_self]
  grind

theorem line_toUnix (p : Loc) (l) : (p.walk (toUnix l)).line = (p.walk l).line := by
  simp only [line_walk, toUnix]
  rw [List.count_filter]
  decide

end Loc

/-! A zipper over document outlines stored in first-child, next-sibling form. -/

inductive Outline (α : Type) where
  | stop
  | item (title : α) (kids rest : Outline α)

inductive Crumb (α : Type) where
  | inside (title : α) (rest : Outline α)
  | past (title : α) (kids : Outline α)

structure Cursor (α : Type) where
  focus : Outline α
  trail : List (Crumb α)

inductive Move where
  | down | next | back

variable {α : Type}

namespace Outline

def titles : Outline α → List α
  | stop => []
  | item a k r => a :: (k.titles ++ r.titles)

def count : Outline α → Nat
  | stop => 0
  | item _ k r => k.count + r.count + 1

def nesting : Outline α → Nat
  | stop => 0
  | item _ k r => max (k.nesting + 1) r.nesting

def chain : Outline α → Outline α → Outline α
  | stop, o => o
  | item a k r, o => item a k (r.chain o)

def collapse : Nat → Outline α → Outline α
  | _, stop => stop
  | 0, _ => stop
  | n + 1, item a k r => item a (collapse n k) (collapse (n + 1) r)

def levels (d : Nat) : Outline α → List (Nat × α)
  | stop => []
  | item a k r => (d, a) :: (k.levels (d + 1) ++ r.levels d)

inductive Part (o : Outline α) : Outline α → Prop where
  | self : Part o o
  | kids {a k r} : Part o k → Part o (item a k r)
  | rest {a k r} : Part o r → Part o (item a k r)

theorem length_titles (o : Outline α) : o.titles.length = o.count := by
  induction o <;> simp_all [titles, count]

theorem nesting_le_count (o : Outline α) : o.nesting ≤ o.count := by
  induction o <;> grind [nesting, count]

theorem nesting_eq_zero {o : Outline α} : o.nesting = 0 ↔ o = stop := by
  cases o <;> simp [nesting]

theorem titles_chain (o p : Outline α) : (o.chain p).titles = o.titles ++ p.titles := by
  induction o <;> simp [chain, titles, *]

theorem count_chain (o p : Outline α) : (o.chain p).count = o.count + p.count := by
  simp only [← length_titles]
  rw [titles_chain, List.length_append]

theorem nesting_chain (o p : Outline α) : (o.chain p).nesting = max o.nesting p.nesting := by
  fun_induction chain o p <;> grind [nesting]

theorem chain_cancel {o p q : Outline α} (h : o.chain p = o.chain q) : p = q := by
  induction o with
  | stop => exact h
  | item a k r _ ih =>
    apply ih
    simpa [chain] using h

theorem nesting_collapse (n : Nat) (o : Outline α) : (o.collapse n).nesting = min n o.nesting := by
  induction o generalizing n with
  | stop => simp [collapse, nesting]
  | item a k r ihk ihr =>
    cases n with
    | zero => simp [collapse, nesting]
    | succ n =>
      simp only [collapse, nesting, ihk, ihr]
      omega

theorem collapse_eq_self {n : Nat} {o : Outline α} (h : o.nesting ≤ n) : o.collapse n = o := by
  induction o generalizing n with
  | stop => simp [collapse]
  | item a k r ihk ihr =>
    rw [nesting] at h
    obtain ⟨m, rfl⟩ : ∃ m, n = m + 1 := ⟨n - 1, by omega⟩
    rw [collapse, ihk (by omega), ihr (by omega)]

theorem collapse_twice (n : Nat) (o : Outline α) : (o.collapse n).collapse n = o.collapse n := by
  apply collapse_eq_self
  rw [nesting_collapse]
  omega

theorem collapse_sublist (n : Nat) (o : Outline α) : (o.collapse n).titles.Sublist o.titles := by
  fun_induction collapse n o with
  | case1 => simp
  | case2 => simp [titles]
  | case3 n a k r ihk ihr =>
    simp only [titles, List.cons_sublist_cons]
    exact ihk.append ihr

theorem count_collapse_le (n : Nat) (o : Outline α) : (o.collapse n).count ≤ o.count := by
  have := (collapse_sublist n o).length_le
  simpa [length_titles] using this

theorem map_snd_levels (d : Nat) (o : Outline α) : (o.levels d).map (·.2) = o.titles := by
  induction o generalizing d <;> simp_all [levels, titles]

theorem level_bounds {d n : Nat} {a : α} {o : Outline α} (h : (n, a) ∈ o.levels d) :
    d ≤ n ∧ n < d + o.nesting := by
  fun_induction levels d o <;> grind [nesting]

theorem has_level {a : α} {o : Outline α} (h : a ∈ o.titles) : ∃ n, (n, a) ∈ o.levels 0 := by
  rw [← map_snd_levels 0, List.mem_map] at h
  obtain ⟨⟨n, b⟩, hm, rfl⟩ := h
  exact ⟨n, hm⟩

theorem Part.trans {o p q : Outline α} (h₁ : Part o p) (h₂ : Part p q) : Part o q := by
  induction h₂ with
  | self => exact h₁
  | kids _ ih => exact ih.kids
  | rest _ ih => exact ih.rest

theorem Part.count_le {o p : Outline α} (h : Part o p) : o.count ≤ p.count := by
  induction h <;> grind [count]

theorem Part.antisymm {o p : Outline α} (h₁ : Part o p) (h₂ : Part p o) : o = p := by
  have := h₂.count_le
  cases h₁ with
  | self => rfl
  | kids h => grind [count, h.count_le]
  | rest h => grind [count, h.count_le]

theorem Part.mem {o p : Outline α} (h : Part o p) {a : α} (ha : a ∈ o.titles) : a ∈ p.titles := by
  induction h <;> simp_all [titles]

theorem part_chain (o p : Outline α) : Part p (o.chain p) := by
  induction o with
  | stop => exact .self
  | item a k r _ ih => exact .rest ih

end Outline

open Outline

def Crumb.wrap : Crumb α → Outline α → Outline α
  | .inside a r, o => item a o r
  | .past a k, o => item a k o

def rebuild : List (Crumb α) → Outline α → Outline α
  | [], o => o
  | c :: cs, o => rebuild cs (c.wrap o)

def earlier : List (Crumb α) → List α
  | [] => []
  | .inside a _ :: cs => earlier cs ++ [a]
  | .past a k :: cs => earlier cs ++ a :: k.titles

def later : List (Crumb α) → List α
  | [] => []
  | .inside _ r :: cs => r.titles ++ later cs
  | .past _ _ :: cs => later cs

def indent : List (Crumb α) → Nat
  | [] => 0
  | .inside _ _ :: cs => indent cs + 1
  | .past _ _ :: cs => indent cs

def Cursor.doc (c : Cursor α) : Outline α := rebuild c.trail c.focus

def Cursor.line (c : Cursor α) : Nat := (earlier c.trail).length

def Cursor.step : Cursor α → Move → Option (Cursor α)
  | ⟨item a k r, t⟩, .down => some ⟨k, .inside a r :: t⟩
  | ⟨item a k r, t⟩, .next => some ⟨r, .past a k :: t⟩
  | ⟨o, c :: t⟩, .back => some ⟨c.wrap o, t⟩
  | _, _ => none

def Cursor.walk (c : Cursor α) : List Move → Option (Cursor α)
  | [] => some c
  | m :: ms => (c.step m).bind (·.walk ms)

def Cursor.add (c : Cursor α) (a : α) : Cursor α := { c with focus := item a stop c.focus }

def Cursor.promote : Cursor α → Cursor α
  | ⟨item a k r, t⟩ => ⟨item a stop (k.chain r), t⟩
  | c => c

theorem wrap_injective (c : Crumb α) {o p : Outline α} (h : c.wrap o = c.wrap p) : o = p := by
  cases c <;> simpa [Crumb.wrap] using h

theorem part_wrap (c : Crumb α) (o : Outline α) : Part o (c.wrap o) := by
  cases c
  · exact .kids .self
  · exact .rest .self

theorem rebuild_append (s t : List (Crumb α)) (o : Outline α) :
    rebuild (s ++ t) o = rebuild t (rebuild s o) := by
  induction s generalizing o <;> simp [rebuild, *]

theorem rebuild_injective (t : List (Crumb α)) {o p : Outline α} (h : rebuild t o = rebuild t p) :
    o = p := by
  induction t generalizing o p with
  | nil => exact h
  | cons c t ih =>
    apply wrap_injective c
    exact ih h

theorem part_rebuild (t : List (Crumb α)) (o : Outline α) : Part o (rebuild t o) := by
  induction t generalizing o with
  | nil => constructor
  | cons c t ih => exact (part_wrap c o).trans (ih _)

theorem part_iff_trail {o p : Outline α} : Part o p ↔ ∃ t, rebuild t o = p := by
  constructor
  · intro h
    induction h with
    | self => exact ⟨[], rfl⟩
    | @kids a k r _ ih =>
      obtain ⟨t, rfl⟩ := ih
      exists t ++ [.inside a r]
      simp [rebuild_append, rebuild, Crumb.wrap]
    | @rest a k r _ ih =>
      obtain ⟨t, rfl⟩ := ih
      exists t ++ [.past a k]
      simp [rebuild_append, rebuild, Crumb.wrap]
  · rintro ⟨t, rfl⟩
    apply part_rebuild

theorem titles_rebuild (t : List (Crumb α)) (o : Outline α) :
    (rebuild t o).titles = earlier t ++ o.titles ++ later t := by
  induction t generalizing o with
  | nil => simp [rebuild, earlier, later]
  | cons c t ih =>
    rw [rebuild, ih]
    cases c <;> simp [Crumb.wrap, earlier, later, titles]

theorem count_rebuild (t : List (Crumb α)) (o : Outline α) :
    (rebuild t o).count = (earlier t).length + o.count + (later t).length := by
  rw [← length_titles, titles_rebuild]
  simp only [List.length_append, length_titles]

theorem nesting_rebuild (t : List (Crumb α)) (o : Outline α) :
    indent t + o.nesting ≤ (rebuild t o).nesting := by
  induction t generalizing o with
  | nil => simp [indent, rebuild]
  | cons c t ih =>
    specialize ih (c.wrap o)
    cases c <;> grind [indent, rebuild, Crumb.wrap, nesting]

theorem indent_le_line (c : Cursor α) : indent c.trail ≤ c.line := by
  unfold Cursor.line
  generalize c.trail = t
  fun_induction indent t <;> grind [earlier]

theorem line_le_count (c : Cursor α) : c.line ≤ c.doc.count := by
  rw [Cursor.doc, count_rebuild, Cursor.line]
  omega

theorem title_at_line {a : α} {k r : Outline α} {c : Cursor α} (h : c.focus = item a k r) :
    c.doc.titles[c.line]? = some a := by
  rw [Cursor.doc, titles_rebuild, h]
  simp [Cursor.line, titles]

theorem doc_step {c d : Cursor α} {m : Move} (h : c.step m = some d) : d.doc = c.doc := by
  unfold Cursor.step at h
  split at h <;> cases h <;> rfl

theorem back_undoes {c d : Cursor α} {m : Move} (hm : m ≠ .back) (h : c.step m = some d) :
    d.step .back = some c := by
  obtain ⟨o, t⟩ := c
  cases m <;> cases o <;> simp [Cursor.step] at h hm
  all_goals
    subst h
    simp [Cursor.step, Crumb.wrap]

theorem back_fails_at_top (c : Cursor α) : c.step .back = none ↔ c.trail = [] := by
  rcases c with ⟨o, _ | ⟨b, t⟩⟩ <;> simp [Cursor.step]

theorem line_down {c d : Cursor α} (h : c.step .down = some d) : d.line = c.line + 1 := by
  rcases c with ⟨_ | ⟨a, k, r⟩, t⟩
  · simp [Cursor.step] at h
  · cases h
    simp [Cursor.line, earlier]

theorem line_next {c d : Cursor α} (h : c.step .next = some d) : c.line < d.line := by
  obtain ⟨o, t⟩ := c
  cases o <;> grind [Cursor.step, Cursor.line, earlier]

theorem doc_walk {c d : Cursor α} {ms : List Move} (h : c.walk ms = some d) : d.doc = c.doc := by
  induction ms generalizing c with
  | nil => simp_all [Cursor.walk]
  | cons m ms ih =>
    rw [Cursor.walk, Option.bind_eq_some_iff] at h
    obtain ⟨e, he, hd⟩ := h
    rw [ih hd, doc_step he]

theorem walk_append (c : Cursor α) (ms ns : List Move) :
    c.walk (ms ++ ns) = (c.walk ms).bind (·.walk ns) := by
  induction ms generalizing c with
  | nil => rfl
  | cons m ms ih => cases h : c.step m <;> simp [Cursor.walk, h, ih]

theorem walk_home (o : Outline α) (t : List (Crumb α)) :
    Cursor.walk ⟨o, t⟩ (List.replicate t.length .back) = some ⟨rebuild t o, []⟩ := by
  induction t generalizing o <;> simp_all [Cursor.walk, Cursor.step, rebuild, List.replicate_succ]

theorem focus_part_of_walk {o : Outline α} {ms : List Move} {d : Cursor α}
    (h : Cursor.walk ⟨o, []⟩ ms = some d) : Part d.focus o := by
  have e : d.doc = o := doc_walk h
  rw [← e]
  apply part_rebuild

theorem count_add (c : Cursor α) (a : α) : (c.add a).doc.count = c.doc.count + 1 := by
  simp only [Cursor.doc, Cursor.add, count_rebuild, count]
  omega

theorem mem_add (c : Cursor α) (a b : α) : b ∈ (c.add a).doc.titles ↔ b = a ∨ b ∈ c.doc.titles := by
  simp only [Cursor.doc, Cursor.add, titles_rebuild, titles]
  grind

theorem titles_promote (c : Cursor α) : c.promote.doc.titles = c.doc.titles := by
  unfold Cursor.promote
  split
  · simp [Cursor.doc, titles_rebuild, titles, titles_chain]
  · rfl

theorem promote_idem (c : Cursor α) : c.promote.promote = c.promote := by
  rcases c with ⟨_ | _, t⟩ <;> simp [Cursor.promote, chain]

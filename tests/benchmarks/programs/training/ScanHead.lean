/-! A scanner head over a string, with a predicate that names the text on either side of it. -/

structure Head where
  src : String
  idx : Nat

namespace Head

def peek (h : Head) : Option Char := h.src.toList[h.idx]?

def skip (h : Head) (n : Nat) : Head := { h with idx := h.idx + n }

def rewind (h : Head) (n : Nat) : Head := { h with idx := h.idx - n }

def rest (h : Head) : List Char := h.src.toList.drop h.idx

def seen (h : Head) : List Char := h.src.toList.take h.idx

def left (h : Head) : Nat := h.src.length - h.idx

def grab (h : Head) (n : Nat) : String := String.ofList (h.rest.take n)

def skipWhile (h : Head) (p : Char → Bool) : Head := h.skip (h.rest.takeWhile p).length

def expect (h : Head) (c : Char) : Option Head := if h.peek = some c then some (h.skip 1) else none

def write (h : Head) (t : String) : Head :=
  ⟨String.ofList (h.seen ++ t.toList ++ h.rest), h.idx + t.length⟩

def erase (h : Head) (n : Nat) : Head := ⟨String.ofList (h.seen ++ h.rest.drop n), h.idx⟩

def InRange (h : Head) : Prop := h.idx ≤ h.src.length

structure Between (h : Head) (l r : List Char) : Prop where
  text : h.src.toList = l ++ r
  index : h.idx = l.length

variable {h g : Head} {l m r : List Char} {c : Char}

theorem between_start (s : String) : Between ⟨s, 0⟩ [] s.toList := by
  constructor <;> simp

theorem between_finish (s : String) : Between ⟨s, s.length⟩ s.toList [] := by
  constructor <;> simp [String.length_toList]

theorem between_concat (s t : String) : Between ⟨s ++ t, s.length⟩ s.toList t.toList := by
  refine ⟨?_, rfl⟩
  simp

theorem Between.length_src (b : h.Between l r) : h.src.length = l.length + r.length := by
  rw [← String.length_toList, b.text, List.length_append]

theorem Between.inRange (b : h.Between l r) : h.InRange := by
  simp [InRange, b.length_src, b.index]

theorem Between.rest_eq (b : h.Between l r) : h.rest = r := by
  simp [rest, b.text, b.index]

theorem Between.seen_eq (b : h.Between l r) : h.seen = l := by
  obtain ⟨ht, hi⟩ := b
  simp [seen, ht, hi]

theorem Between.left_eq (b : h.Between l r) : h.left = r.length := by
  have := b.length_src
  have := b.index
  grind [left]

theorem peek_eq_head (h : Head) : h.peek = h.rest.head? := by
  simp [peek, rest]

theorem Between.peek_eq (b : h.Between l r) : h.peek = r.head? := by
  rw [peek_eq_head, b.rest_eq]

theorem Between.peek_cons (b : h.Between l (c :: r)) : h.peek = some c := by
  simpa using b.peek_eq

theorem Between.peek_nil (b : h.Between l []) : h.peek = none := by
  simpa using b.peek_eq

theorem Between.skip_over (b : h.Between l (m ++ r)) : (h.skip m.length).Between (l ++ m) r := by
  constructor
  · simpa [skip] using b.text
  · simp [skip, b.index]

theorem Between.skip_one (b : h.Between l (c :: r)) : (h.skip 1).Between (l ++ [c]) r := by
  simpa using Between.skip_over (m := [c]) b

theorem Between.skip_take (b : h.Between l r) {n : Nat} (hn : n ≤ r.length) :
    (h.skip n).Between (l ++ r.take n) (r.drop n) := by
  refine ⟨?_, ?_⟩
  · simpa [skip] using b.text
  · simp [skip, b.index, hn]

theorem Between.rewind_over (b : h.Between (l ++ m) r) :
    (h.rewind m.length).Between l (m ++ r) := by
  obtain ⟨ht, hi⟩ := b
  constructor <;> simp_all [rewind]

theorem Between.rewind_one (b : h.Between (l ++ [c]) r) : (h.rewind 1).Between l (c :: r) := by
  simpa using b.rewind_over

theorem Between.rewind_all (b : h.Between l r) : (h.rewind h.idx).Between [] (l ++ r) := by
  rw [b.index]
  apply Between.rewind_over
  simpa using b

theorem Between.grab_eq (b : h.Between l (m ++ r)) : h.grab m.length = String.ofList m := by
  simp [grab, b.rest_eq]

theorem Between.grab_all (b : h.Between l r) : h.grab h.left = String.ofList r := by
  rw [b.left_eq]
  apply Between.grab_eq (l := l) (r := [])
  simpa using b

theorem Between.skipWhile_spec (b : h.Between l r) (p : Char → Bool) :
    (h.skipWhile p).Between (l ++ r.takeWhile p) (r.dropWhile p) := by
  rw [skipWhile, b.rest_eq]
  apply Between.skip_over
  simpa using b

theorem Between.write_spec (b : h.Between l r) (t : String) :
    (h.write t).Between (l ++ t.toList) r := by
  constructor
  · simp [write, b.seen_eq, b.rest_eq]
  · simp [write, b.index, String.length_toList]

theorem Between.erase_spec (b : h.Between l (m ++ r)) : (h.erase m.length).Between l r := by
  refine ⟨?_, b.index⟩
  simp [erase, b.seen_eq, b.rest_eq]

theorem Between.expect_same (b : h.Between l (c :: r)) : h.expect c = some (h.skip 1) := by
  simp [expect, b.peek_cons]

theorem Between.same_head (a : h.Between l r) (b : g.Between l r) : h = g := by
  have hs : h.src = g.src := by
    apply String.ext
    rw [a.text, b.text]
  have hi := a.index.trans b.index.symm
  cases h
  cases g
  simp_all

theorem Between.same_sides {l' r'} (a : h.Between l r) (b : h.Between l' r') :
    l = l' ∧ r = r' := by
  rw [← a.seen_eq, ← a.rest_eq]
  exact ⟨b.seen_eq, b.rest_eq⟩

theorem InRange.canonical (v : h.InRange) : h.Between h.seen h.rest := by
  constructor
  · simp [seen, rest]
  · simp only [seen, List.length_take, String.length_toList]
    grind [InRange]

theorem inRange_iff : h.InRange ↔ ∃ l r, h.Between l r := by
  constructor
  · intro v
    exact ⟨_, _, v.canonical⟩
  · rintro ⟨l, r, b⟩
    exact b.inRange

theorem InRange.of_skipWhile (v : h.InRange) (p) : (h.skipWhile p).InRange := by
  obtain ⟨l, r, b⟩ := inRange_iff.1 v
  exact (b.skipWhile_spec p).inRange

theorem InRange.of_write (v : h.InRange) (t) : (h.write t).InRange := by
  have b := v.canonical.write_spec t
  exact b.inRange

theorem InRange.of_rewind (v : h.InRange) (n) : (h.rewind n).InRange := by
  grind [InRange, rewind]

theorem peek_eq_none : h.peek = none ↔ h.left = 0 := by
  simp [peek, left, String.length_toList, Nat.sub_eq_zero_iff_le]

theorem inRange_of_peek (e : h.peek = some c) : (h.skip 1).InRange := by
  have : h.left ≠ 0 := by simp [← peek_eq_none, e]
  grind [left, skip, InRange]

theorem Between.of_peek (b : h.Between l r) (e : h.peek = some c) : ∃ t, r = c :: t := by
  rw [b.peek_eq] at e
  cases r <;> simp_all

theorem Between.of_expect (b : h.Between l r) (e : h.expect c = some g) :
    ∃ t, r = c :: t ∧ g.Between (l ++ [c]) t := by
  unfold expect at e
  split at e
  next hp =>
    obtain ⟨t, rfl⟩ := b.of_peek hp
    cases e
    exact ⟨t, rfl, b.skip_one⟩
  next => contradiction

theorem expect_left (e : h.expect c = some g) : g.left + 1 = h.left := by
  have := peek_eq_none (h := h)
  grind [expect, left, skip]

theorem skip_skip (h : Head) (a b : Nat) : (h.skip a).skip b = h.skip (a + b) := by
  simp [skip, Nat.add_assoc]

theorem rewind_skip (h : Head) (n : Nat) : (h.skip n).rewind n = h := by
  simp [skip, rewind]

theorem skip_rewind {n : Nat} (hn : n ≤ h.idx) : (h.rewind n).skip n = h := by
  cases h
  grind [skip, rewind]

theorem rest_skip (h : Head) (n : Nat) : (h.skip n).rest = h.rest.drop n := by
  simp [rest, skip]

theorem grab_add (h : Head) (a b : Nat) : h.grab (a + b) = h.grab a ++ (h.skip a).grab b := by
  apply String.ext
  simp [grab, rest_skip, List.take_add]

theorem length_grab (h : Head) (n : Nat) : (h.grab n).length = min n h.left := by
  simp [grab, rest, left, String.length_toList]

theorem write_empty (v : h.InRange) : h.write "" = h := by
  apply Between.same_head _ v.canonical
  simpa using v.canonical.write_spec ""

theorem write_write (v : h.InRange) (s t : String) : (h.write s).write t = h.write (s ++ t) := by
  obtain ⟨l, r, b⟩ := inRange_iff.1 v
  apply ((b.write_spec s).write_spec t).same_head
  simpa using b.write_spec (s ++ t)

theorem undo_write (v : h.InRange) (t : String) :
    ((h.write t).rewind t.length).erase t.length = h := by
  obtain ⟨l, r, b⟩ := inRange_iff.1 v
  have := (b.write_spec t).rewind_over.erase_spec
  exact this.same_head b

theorem read_back (v : h.InRange) (t : String) :
    ((h.write t).rewind t.length).grab t.length = t := by
  have b := v.canonical.write_spec t
  simpa [String.length_toList] using b.rewind_over.grab_eq

theorem left_write (v : h.InRange) (t : String) : (h.write t).left = h.left := by
  obtain ⟨l, r, b⟩ := inRange_iff.1 v
  rw [(b.write_spec t).left_eq, b.left_eq]

end Head

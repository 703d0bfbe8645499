/-! Padding, centring and clipping strings for fixed-width table cells. -/

def fill (c : Char) (n : Nat) : String := String.ofList (List.replicate n c)

def flushRight (w : Nat) (c : Char) (s : String) : String := fill c (w - s.length) ++ s

def flushLeft (w : Nat) (c : Char) (s : String) : String := s ++ fill c (w - s.length)

def centred (w : Nat) (c : Char) (s : String) : String :=
  fill c ((w - s.length) / 2) ++ s ++ fill c ((w - s.length + 1) / 2)

def clip (w : Nat) (s : String) : String := String.ofList (s.toList.take w)

def mirror (s : String) : String := String.ofList s.toList.reverse

def unpad (c : Char) (s : String) : String := String.ofList (s.toList.dropWhile (· == c))

def elide (w : Nat) (s : String) : String := if s.length ≤ w then s else (clip (w - 1) s).push '~'

inductive Align where
  | left | right | centre

def Align.apply : Align → Nat → String → String
  | .left, w, s => flushLeft w ' ' s
  | .right, w, s => flushRight w ' ' s
  | .centre, w, s => centred w ' ' s

def cell (a : Align) (w : Nat) (s : String) : String := a.apply w (clip w s)

def row (a : Align) (w : Nat) : List String → String
  | [] => ""
  | s :: ss => (cell a w s).push '|' ++ row a w ss

def widest : List String → Nat
  | [] => 0
  | s :: ss => max s.length (widest ss)

@[simp] theorem toList_fill (c : Char) (n : Nat) : (fill c n).toList = List.replicate n c := by
  simp [fill]

@[simp] theorem length_fill (c : Char) (n : Nat) : (fill c n).length = n := by
  simp [← String.length_toList]

@[simp] theorem fill_zero (c : Char) : fill c 0 = "" := by
  simp [fill]

theorem fill_add (c : Char) (m n : Nat) : fill c (m + n) = fill c m ++ fill c n := by
  apply String.ext
  simp

theorem fill_succ (c : Char) (n : Nat) : fill c (n + 1) = (fill c n).push c := by
  apply String.ext
  simp [List.replicate_succ']

theorem fill_comm (c : Char) (m n : Nat) : fill c m ++ fill c n = fill c n ++ fill c m := by
  rw [← fill_add, Nat.add_comm, fill_add]

theorem fill_inj {c : Char} {m n : Nat} (h : fill c m = fill c n) : m = n := by
  simpa using congrArg String.length h

theorem utf8ByteSize_fill (c : Char) (n : Nat) : (fill c n).utf8ByteSize = n * c.utf8Size := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [fill_succ, String.utf8ByteSize_push, ih]
    grind

theorem length_flushRight (w c s) : (flushRight w c s).length = max w s.length := by
  simp only [flushRight, String.length_append, length_fill]
  omega

theorem length_flushLeft (w c s) : (flushLeft w c s).length = max w s.length := by
  simp [flushLeft]
  omega

theorem length_centred (w c s) : (centred w c s).length = max w s.length := by
  unfold centred
  simp only [String.length_append, length_fill]
  omega

theorem flushRight_of_le {w c} {s : String} (h : w ≤ s.length) : flushRight w c s = s := by
  simp [flushRight, Nat.sub_eq_zero_of_le h]

theorem flushLeft_of_le {w c} {s : String} (h : w ≤ s.length) : flushLeft w c s = s := by
  have : w - s.length = 0 := by omega
  simp [flushLeft, this]

theorem centred_of_le {w c} {s : String} (h : w ≤ s.length) : centred w c s = s := by
  unfold centred
  rw [Nat.sub_eq_zero_of_le h]
  simp

theorem flushRight_idem (w c s) : flushRight w c (flushRight w c s) = flushRight w c s := by
  apply flushRight_of_le
  rw [length_flushRight]
  omega

theorem flushRight_twice (v w c s) :
    flushRight v c (flushRight w c s) = flushRight (max v w) c s := by
  rw [flushRight, length_flushRight]
  unfold flushRight
  rw [← String.append_assoc, ← fill_add]
  congr 2
  omega

theorem flushLeft_eq_self_iff {w c s} : flushLeft w c s = s ↔ w ≤ s.length := by
  refine ⟨fun h => ?_, flushLeft_of_le⟩
  have := length_flushLeft w c s
  grind

theorem flushLeft_append (w c) (s t : String) :
    flushLeft (s.length + w) c (s ++ t) = s ++ flushLeft w c t := by
  simp [flushLeft, String.append_assoc, Nat.add_sub_add_left]

theorem flushRight_push (w c d) (s : String) :
    flushRight (w + 1) c (s.push d) = (flushRight w c s).push d := by
  apply String.ext
  simp [flushRight]

theorem mem_flushRight {w c s d} (h : d ∈ (flushRight w c s).toList) : d = c ∨ d ∈ s.toList := by
  simp [flushRight] at h
  grind

@[simp] theorem toList_mirror (s : String) : (mirror s).toList = s.toList.reverse := by
  rw [mirror, String.toList_ofList]

@[simp] theorem length_mirror (s : String) : (mirror s).length = s.length := by
  simp [← String.length_toList]

theorem mirror_mirror (s : String) : mirror (mirror s) = s := by
  simp [← String.toList_inj]

theorem mirror_append (s t : String) : mirror (s ++ t) = mirror t ++ mirror s := by
  apply String.ext
  simp

theorem mirror_flushLeft (w c s) : mirror (flushLeft w c s) = flushRight w c (mirror s) := by
  rw [← String.toList_inj]
  simp [flushLeft, flushRight]

theorem mirror_injective {s t : String} (h : mirror s = mirror t) : s = t := by
  simpa [mirror_mirror] using congrArg mirror h

theorem length_clip (w : Nat) (s : String) : (clip w s).length = min w s.length := by
  simp [clip, String.length_toList]

theorem clip_of_le {w : Nat} {s : String} (h : s.length ≤ w) : clip w s = s := by
  unfold clip
  rw [List.take_of_length_le h]
  simp

theorem clip_clip (v w : Nat) (s : String) : clip v (clip w s) = clip (min v w) s := by
  simp [clip, List.take_take]

theorem clip_append (s t : String) : clip s.length (s ++ t) = s := by
  rw [← String.length_toList]
  simp [clip]

theorem clip_flushLeft (w c) (s : String) : clip s.length (flushLeft w c s) = s := by
  unfold flushLeft
  apply clip_append

theorem unpad_fill_append (c n s) : unpad c (fill c n ++ s) = unpad c s := by
  simp [unpad, List.dropWhile_append]

theorem unpad_flushRight (w c s) : unpad c (flushRight w c s) = unpad c s := by
  rw [flushRight, unpad_fill_append]

theorem unpad_eq_self {c} {s : String} (h : s.toList.head? ≠ some c) : unpad c s = s := by
  apply String.ext
  simp only [unpad, String.toList_ofList]
  cases hs : s.toList <;> simp_all

theorem flushRight_cancel {w c} {s t : String} (hs : s.toList.head? ≠ some c)
    (ht : t.toList.head? ≠ some c) (h : flushRight w c s = flushRight w c t) : s = t := by
  have := congrArg (unpad c) h
  simpa [unpad_flushRight, unpad_eq_self hs, unpad_eq_self ht] using this

theorem length_elide {w : Nat} (s : String) (h : 0 < w) : (elide w s).length ≤ w := by
  unfold elide
  split
  · assumption
  · rw [String.length_push, length_clip]
    omega

theorem elide_idem {w : Nat} (s : String) (h : 0 < w) : elide w (elide w s) = elide w s := by
  have := length_elide s h
  rw [elide, if_pos this]

theorem Align.length_apply (a : Align) (w s) : (a.apply w s).length = max w s.length := by
  cases a <;> simp [Align.apply, length_flushLeft, length_flushRight, length_centred]

theorem Align.apply_shape (a : Align) (w s) : ∃ i j, a.apply w s = fill ' ' i ++ s ++ fill ' ' j := by
  cases a with
  | left => exact ⟨0, w - s.length, by simp [Align.apply, flushLeft]⟩
  | right => exact ⟨w - s.length, 0, by simp [Align.apply, flushRight]⟩
  | centre => exact ⟨_, _, rfl⟩

theorem Align.infix_apply (a : Align) (w) (s : String) : s.toList <:+: (a.apply w s).toList := by
  obtain ⟨i, j, h⟩ := a.apply_shape w s
  rw [h]
  simp

theorem length_cell (a w s) : (cell a w s).length = w := by
  rw [cell, Align.length_apply, length_clip]
  omega

theorem cell_exact (a) (s : String) : cell a s.length s = s := by
  rw [cell, clip_of_le (Nat.le_refl _)]
  cases a <;> simp [Align.apply, flushLeft, flushRight, centred]

theorem cell_idem (a b w s) : cell a w (cell b w s) = cell b w s := by
  simpa [length_cell] using cell_exact a (cell b w s)

theorem row_append (a w) (l r : List String) : row a w (l ++ r) = row a w l ++ row a w r := by
  induction l <;> simp_all [row, String.append_assoc]

theorem length_row (a w) (l : List String) : (row a w l).length = l.length * (w + 1) := by
  induction l with
  | nil => simp [row]
  | cons s l ih =>
    simp only [row, String.length_append, String.length_push, length_cell]
    grind

theorem le_widest {s : String} {l : List String} (h : s ∈ l) : s.length ≤ widest l := by
  induction l <;> grind [widest]

theorem cell_widest {a s l} (h : s ∈ l) : cell a (widest l) s = a.apply (widest l) s := by
  have := le_widest h
  simp [cell, clip_of_le this]

theorem widest_attained {l : List String} (h : l ≠ []) : ∃ s ∈ l, s.length = widest l := by
  induction l with
  | nil => contradiction
  | cons s l ih =>
    by_cases hs : widest l ≤ s.length
    · exact ⟨s, by simp, by grind [widest]⟩
    · obtain ⟨t, ht, e⟩ := ih (by grind [widest])
      exact ⟨t, by simp [ht], by grind [widest]⟩

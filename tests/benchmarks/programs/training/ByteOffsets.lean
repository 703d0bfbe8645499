/-! Byte offsets into a list of characters, as sums of UTF-8 widths, and cuts at boundaries. -/

namespace ByteOffsets

def bytes : List Char → Nat
  | [] => 0
  | c :: cs => c.utf8Size + bytes cs

def offsetOf (cs : List Char) (i : Nat) : Nat := bytes (cs.take i)

def Boundary (cs : List Char) (n : Nat) : Prop := ∃ l r, cs = l ++ r ∧ bytes l = n

def fit : Nat → List Char → List Char
  | _, [] => []
  | n, c :: cs => if c.utf8Size ≤ n then c :: fit (n - c.utf8Size) cs else []

def spill : Nat → List Char → List Char
  | _, [] => []
  | n, c :: cs => if c.utf8Size ≤ n then spill (n - c.utf8Size) cs else c :: cs

def roundDown (cs : List Char) (n : Nat) : Nat := bytes (fit n cs)

def window (cs : List Char) (start len : Nat) : List Char := fit len (spill start cs)

def truncate (s : String) (n : Nat) : String := String.ofList (fit n s.toList)

@[simp] theorem bytes_nil : bytes [] = 0 := by
  rfl

@[simp] theorem bytes_cons (c : Char) (cs : List Char) :
    bytes (c :: cs) = c.utf8Size + bytes cs := by
  rw [bytes]

@[simp] theorem bytes_append (l r : List Char) : bytes (l ++ r) = bytes l + bytes r := by
  induction l <;> simp_all [Nat.add_assoc]

@[simp] theorem bytes_reverse (l : List Char) : bytes l.reverse = bytes l := by
  induction l with
  | nil => rfl
  | cons c l ih => simp [ih, Nat.add_comm]

theorem bytes_eq_sum (l : List Char) : bytes l = (l.map Char.utf8Size).sum := by
  induction l <;> simp [*]

theorem length_le_bytes (l : List Char) : l.length ≤ bytes l := by
  induction l with
  | nil => simp
  | cons c l ih =>
    have := c.utf8Size_pos
    grind [bytes]

theorem bytes_le_four_mul (l : List Char) : bytes l ≤ 4 * l.length := by
  induction l with
  | nil => simp
  | cons c l ih =>
    have := c.utf8Size_le_four
    simp only [bytes_cons, List.length_cons]
    omega

theorem bytes_eq_zero {l : List Char} : bytes l = 0 ↔ l = [] := by
  constructor
  · intro h
    simpa [h] using length_le_bytes l
  · rintro rfl
    rfl

theorem bytes_replicate (n : Nat) (c : Char) : bytes (List.replicate n c) = n * c.utf8Size := by
  induction n <;> grind [bytes]

theorem utf8ByteSize_ofList_eq (l : List Char) : (String.ofList l).utf8ByteSize = bytes l := by
  induction l <;> simp_all

theorem bytes_toList (s : String) : bytes s.toList = s.utf8ByteSize := by
  rw [← utf8ByteSize_ofList_eq, String.ofList_toList]

theorem bytes_infix {m l : List Char} (h : m <:+: l) : bytes m ≤ bytes l := by
  obtain ⟨a, b, rfl⟩ := h
  simp only [bytes_append]
  omega

theorem bytes_sublist {m l : List Char} (h : m.Sublist l) : bytes m ≤ bytes l := by
  induction h <;> grind [bytes]

theorem offsetOf_le (cs : List Char) (i : Nat) : offsetOf cs i ≤ bytes cs := by
  unfold offsetOf
  apply bytes_sublist
  exact List.take_sublist i cs

theorem offsetOf_succ (cs : List Char) (i : Nat) (h : i < cs.length) :
    offsetOf cs (i + 1) = offsetOf cs i + cs[i].utf8Size := by
  unfold offsetOf
  rw [List.take_succ_eq_append_getElem h, bytes_append]
  simp

theorem offsetOf_add (cs : List Char) (i j : Nat) :
    offsetOf cs (i + j) = offsetOf cs i + offsetOf (cs.drop i) j := by
  simp [offsetOf, List.take_add]

theorem offsetOf_mono (cs : List Char) {i j : Nat} (h : i ≤ j) :
    offsetOf cs i ≤ offsetOf cs j := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le h
  rw [offsetOf_add]
  omega

theorem offsetOf_strict (cs : List Char) {i j : Nat} (h : i < j) (hi : i < cs.length) :
    offsetOf cs i < offsetOf cs j := by
  have h1 := offsetOf_succ cs i hi
  have h2 : offsetOf cs (i + 1) ≤ offsetOf cs j := offsetOf_mono cs h
  have := cs[i].utf8Size_pos
  omega

theorem boundary_zero (cs : List Char) : Boundary cs 0 := by
  exact ⟨[], cs, rfl, rfl⟩

theorem boundary_end (cs : List Char) : Boundary cs (bytes cs) := by
  refine ⟨cs, [], ?_, rfl⟩
  simp

theorem Boundary.le_bytes {cs n} (h : Boundary cs n) : n ≤ bytes cs := by
  obtain ⟨l, r, rfl, rfl⟩ := h
  simp

theorem Boundary.extend {cs n} (h : Boundary cs n) (t : List Char) : Boundary (cs ++ t) n := by
  obtain ⟨l, r, rfl, rfl⟩ := h
  exact ⟨l, r ++ t, by simp, rfl⟩

theorem Boundary.shift {cs n} (h : Boundary cs n) (t : List Char) :
    Boundary (t ++ cs) (bytes t + n) := by
  rcases h with ⟨l, r, rfl, rfl⟩
  refine ⟨t ++ l, r, ?_, ?_⟩ <;> simp

theorem Boundary.mirror {cs n} (h : Boundary cs n) : Boundary cs.reverse (bytes cs - n) := by
  obtain ⟨l, r, rfl, rfl⟩ := h
  refine ⟨r.reverse, l.reverse, ?_, ?_⟩ <;> simp

theorem boundary_iff_offsetOf {cs n} : Boundary cs n ↔ ∃ i, offsetOf cs i = n := by
  constructor
  · rintro ⟨l, r, rfl, rfl⟩
    exact ⟨l.length, by simp [offsetOf]⟩
  · rintro ⟨i, rfl⟩
    exact ⟨cs.take i, cs.drop i, by simp, rfl⟩

theorem fit_append_spill (n : Nat) (cs : List Char) : fit n cs ++ spill n cs = cs := by
  fun_induction fit n cs <;> grind [spill]

theorem bytes_fit_le (n : Nat) (cs : List Char) : bytes (fit n cs) ≤ n := by
  fun_induction fit n cs <;> grind [bytes]

theorem fit_zero (cs : List Char) : fit 0 cs = [] := by
  rw [← bytes_eq_zero]
  simpa using bytes_fit_le 0 cs

theorem spill_zero (cs : List Char) : spill 0 cs = cs := by
  simpa [fit_zero] using fit_append_spill 0 cs

theorem fit_skip (l r : List Char) (n : Nat) : fit (bytes l + n) (l ++ r) = l ++ fit n r := by
  induction l with
  | nil => simp
  | cons c l ih => simp [fit, Nat.add_assoc, ih]

theorem fit_exact (l r : List Char) : fit (bytes l) (l ++ r) = l := by
  simpa [fit_zero] using fit_skip l r 0

theorem spill_exact (l r : List Char) : spill (bytes l) (l ++ r) = r := by
  have := fit_append_spill (bytes l) (l ++ r)
  rw [fit_exact] at this
  simpa using this

theorem fit_of_le {n : Nat} {cs : List Char} (h : bytes cs ≤ n) : fit n cs = cs := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le h
  simpa [fit] using fit_skip cs [] k

theorem fit_idem (n : Nat) (cs : List Char) : fit n (fit n cs) = fit n cs := by
  apply fit_of_le
  apply bytes_fit_le

theorem bytes_spill (n : Nat) (cs : List Char) :
    bytes (spill n cs) = bytes cs - roundDown cs n := by
  have := congrArg bytes (fit_append_spill n cs)
  grind [roundDown, bytes_append]

theorem window_middle (l m r : List Char) : window (l ++ m ++ r) (bytes l) (bytes m) = m := by
  rw [window, List.append_assoc, spill_exact, fit_exact]

theorem window_head (m r : List Char) : window (m ++ r) 0 (bytes m) = m := by
  simpa using window_middle [] m r

theorem window_tail (l m : List Char) : window (l ++ m) (bytes l) (bytes m) = m := by
  simpa using window_middle l m []

theorem window_char (l r : List Char) (c : Char) :
    window (l ++ c :: r) (bytes l) c.utf8Size = [c] := by
  simpa using window_middle l [c] r

theorem window_infix (cs : List Char) (a n : Nat) : window cs a n <:+: cs := by
  refine ⟨fit a cs, spill n (spill a cs), ?_⟩
  simp [window, fit_append_spill]

theorem boundary_roundDown (cs : List Char) (n : Nat) : Boundary cs (roundDown cs n) := by
  refine ⟨fit n cs, spill n cs, ?_, rfl⟩
  rw [fit_append_spill]

theorem roundDown_eq_iff {cs n} : roundDown cs n = n ↔ Boundary cs n := by
  constructor
  · intro h
    simpa [h] using boundary_roundDown cs n
  · rintro ⟨l, r, rfl, rfl⟩
    simp [roundDown, fit_exact]

theorem roundDown_greatest {cs m n} (h : Boundary cs m) (hm : m ≤ n) : m ≤ roundDown cs n := by
  obtain ⟨l, r, rfl, rfl⟩ := h
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le hm
  simp [roundDown, fit_skip]

theorem cut_unique {a b c d : List Char} (h : a ++ b = c ++ d) (hb : bytes a = bytes c) :
    a = c := by
  have := fit_exact a b
  rw [h, hb, fit_exact] at this
  exact this.symm

theorem truncate_size (s : String) (n : Nat) : (truncate s n).utf8ByteSize ≤ n := by
  rw [truncate, utf8ByteSize_ofList_eq]
  exact bytes_fit_le n s.toList

theorem truncate_append (s t : String) : truncate (s ++ t) s.utf8ByteSize = s := by
  rw [← bytes_toList]
  simp [truncate, fit_exact]

theorem truncate_self (s : String) : truncate s s.utf8ByteSize = s := by
  simpa using truncate_append s ""

theorem truncate_is_prefix (s : String) (n : Nat) : ∃ t, truncate s n ++ t = s := by
  refine ⟨String.ofList (spill n s.toList), ?_⟩
  apply String.ext
  simp [truncate, fit_append_spill]

end ByteOffsets

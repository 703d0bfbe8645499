/-! Cursors that move through an array while a test holds, and the slices they cut out. -/

def skipFwd (p : α → Bool) (a : Array α) (i : Nat) : Nat :=
  if h : i < a.size then if p a[i] then skipFwd p a (i + 1) else i else i
termination_by a.size - i

def skipBack (p : α → Bool) (a : Array α) : Nat → Nat
  | 0 => 0
  | n + 1 => if a[n]?.any p then skipBack p a n else n + 1

def seek [DecidableEq α] (a : Array α) (x : α) (i : Nat) : Option Nat :=
  if h : i < a.size then if a[i] = x then some i else seek a x (i + 1) else none
termination_by a.size - i

def tallyFrom (p : α → Bool) (a : Array α) (i acc : Nat) : Nat :=
  if h : i < a.size then tallyFrom p a (i + 1) (if p a[i] then acc + 1 else acc) else acc
termination_by a.size - i

def agree [DecidableEq α] (a b : Array α) (i : Nat) : Nat :=
  if h : i < a.size ∧ i < b.size then
    if a[i] = b[i] then agree a b (i + 1) else i
  else i
termination_by a.size - i

def leading (p : α → Bool) (a : Array α) : Array α := a.extract 0 (skipFwd p a 0)

def stripLeft (p : α → Bool) (a : Array α) : Array α := a.extract (skipFwd p a 0) a.size

def stripRight (p : α → Bool) (a : Array α) : Array α := a.extract 0 (skipBack p a a.size)

theorem le_skipFwd (p : α → Bool) (a : Array α) (i : Nat) : i ≤ skipFwd p a i := by
  fun_induction skipFwd p a i <;> omega

theorem skipFwd_le_size (p : α → Bool) {a : Array α} {i : Nat} (h : i ≤ a.size) :
    skipFwd p a i ≤ a.size := by
  fun_induction skipFwd p a i <;> grind

theorem skipFwd_of_size_le {a : Array α} (h : a.size ≤ i) : skipFwd p a i = i := by
  unfold skipFwd
  rw [dif_neg (by omega)]

theorem skipFwd_passed {a : Array α} (hk : k < a.size) (h₁ : i ≤ k) (h₂ : k < skipFwd p a i) :
    p a[k] = true := by
  fun_induction skipFwd p a i with
  | case1 i h hp ih =>
    by_cases e : i = k
    · subst e
      exact hp
    · exact ih (by omega) h₂
  | case2 => omega
  | case3 => omega

theorem skipFwd_stops {a : Array α} (h : a[skipFwd p a i]? = some x) : p x = false := by
  fun_induction skipFwd p a i <;> grind

theorem skipFwd_le_of_false {a : Array α} (hk : k < a.size) (hi : i ≤ k) (hp : p a[k] = false) :
    skipFwd p a i ≤ k := by
  apply Nat.le_of_not_lt
  intro hlt
  have := skipFwd_passed hk hi hlt
  simp_all

theorem skipFwd_idem (p : α → Bool) (a : Array α) (i : Nat) :
    skipFwd p a (skipFwd p a i) = skipFwd p a i := by
  fun_induction skipFwd p a i with
  | case1 i h hp ih => exact ih
  | case2 i h hp =>
    rw [skipFwd]
    simp [h, hp]
  | case3 i h =>
    apply skipFwd_of_size_le
    omega

theorem skipFwd_lt_of_true {a : Array α} (h : i < a.size) (hp : p a[i] = true) :
    i < skipFwd p a i := by
  have := le_skipFwd p a (i + 1)
  rw [skipFwd]
  grind

theorem skipFwd_mono {p q : α → Bool} (hpq : ∀ x, p x → q x) (a : Array α) (i : Nat) :
    skipFwd p a i ≤ skipFwd q a i := by
  fun_induction skipFwd q a i <;> rw [skipFwd] <;> grind [le_skipFwd]

theorem skipFwd_map (f : α → β) (p : β → Bool) (a : Array α) (i : Nat) :
    skipFwd p (a.map f) i = skipFwd (p ∘ f) a i := by
  fun_induction skipFwd (p ∘ f) a i <;> rw [skipFwd] <;> grind

theorem skipFwd_eq_size_iff {a : Array α} : skipFwd p a 0 = a.size ↔ ∀ x ∈ a, p x = true := by
  constructor
  · intro h x hx
    obtain ⟨k, hk, rfl⟩ := Array.getElem_of_mem hx
    exact skipFwd_passed hk (Nat.zero_le k) (by omega)
  · intro h
    suffices ∀ i, i ≤ a.size → skipFwd p a i = a.size from this 0 (by omega)
    intro i hi
    fun_induction skipFwd p a i <;> grind

theorem size_leading (p : α → Bool) (a : Array α) : (leading p a).size = skipFwd p a 0 := by
  have := skipFwd_le_size p (Nat.zero_le a.size)
  grind [leading]

theorem size_stripLeft (p : α → Bool) (a : Array α) :
    (stripLeft p a).size = a.size - skipFwd p a 0 := by
  simp [stripLeft]

theorem leading_append_stripLeft (p : α → Bool) (a : Array α) :
    leading p a ++ stripLeft p a = a := by
  have := skipFwd_le_size p (Nat.zero_le a.size)
  unfold leading stripLeft
  rw [Array.extract_append_extract]
  simp [Nat.max_eq_right this]

theorem of_mem_leading {a : Array α} (h : x ∈ leading p a) : p x = true := by
  unfold leading at h
  obtain ⟨k, hk, rfl⟩ := Array.getElem_of_mem h
  simp only [Array.getElem_extract]
  apply skipFwd_passed (i := 0) <;> grind

theorem mem_stripLeft_of_false {a : Array α} (h : x ∈ a) (hp : p x = false) :
    x ∈ stripLeft p a := by
  rw [← leading_append_stripLeft p a, Array.mem_append] at h
  rcases h with h | h
  · simp [of_mem_leading h] at hp
  · exact h

theorem stripLeft_head {a : Array α} (h : (stripLeft p a)[0]? = some x) : p x = false := by
  apply skipFwd_stops (a := a) (i := 0)
  grind [stripLeft]

theorem skipBack_le (p : α → Bool) (a : Array α) (n : Nat) : skipBack p a n ≤ n := by
  induction n <;> grind [skipBack]

theorem skipBack_passed {a : Array α} (h₁ : skipBack p a n ≤ k) (h₂ : k < n) : a[k]?.any p := by
  induction n with
  | zero => omega
  | succ n ih =>
    rw [skipBack] at h₁
    split at h₁
    · by_cases k = n <;> grind
    · omega

theorem skipBack_push {a : Array α} (h : n ≤ a.size) :
    skipBack p (a.push x) n = skipBack p a n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have e : (a.push x)[n]? = a[n]? := by grind
    simp only [skipBack, e, ih (by omega)]

theorem skipBack_idem (p : α → Bool) (a : Array α) (n : Nat) :
    skipBack p a (skipBack p a n) = skipBack p a n := by
  fun_induction skipBack p a n <;> grind [skipBack]

theorem size_stripRight (p : α → Bool) (a : Array α) :
    (stripRight p a).size = skipBack p a a.size := by
  have := skipBack_le p a a.size
  simp [stripRight]
  omega

theorem stripRight_push_neg {a : Array α} (h : p x = false) :
    stripRight p (a.push x) = a.push x := by
  simp [stripRight, skipBack, h]

theorem stripRight_push_pos {a : Array α} (h : p x = true) :
    stripRight p (a.push x) = stripRight p a := by
  have e : skipBack p (a.push x) (a.size + 1) = skipBack p a a.size := by
    simp [skipBack, h, skipBack_push]
  have := skipBack_le p a a.size
  simp only [stripRight, Array.size_push, e]
  ext k h₁ h₂ <;> grind

theorem tallyFrom_acc (p : α → Bool) (a : Array α) (i acc k : Nat) :
    tallyFrom p a i (acc + k) = tallyFrom p a i acc + k := by
  fun_induction tallyFrom p a i acc <;> rw [tallyFrom] <;> grind

theorem tallyFrom_eq (p : α → Bool) (a : Array α) (i acc : Nat) :
    tallyFrom p a i acc = acc + (a.toList.drop i).countP p := by
  fun_induction tallyFrom p a i acc with
  | case1 i acc h ih =>
    rw [List.drop_eq_getElem_cons (i := i) (by simpa using h), List.countP_cons]
    grind
  | case2 i acc h =>
    rw [List.drop_eq_nil_of_le (by simpa using h)]
    simp

theorem tallyFrom_zero (p : α → Bool) (a : Array α) : tallyFrom p a 0 0 = a.countP p := by
  simp [tallyFrom_eq]

theorem tallyFrom_le (p : α → Bool) (a : Array α) (i acc : Nat) :
    tallyFrom p a i acc ≤ acc + (a.size - i) := by
  fun_induction tallyFrom p a i acc <;> grind

theorem tallyFrom_append (p : α → Bool) (a b : Array α) :
    tallyFrom p (a ++ b) 0 0 = tallyFrom p a 0 0 + tallyFrom p b 0 0 := by
  simp [tallyFrom_zero]

section

variable {α : Type} [DecidableEq α] {a b : Array α} {x : α} {i j k : Nat}

theorem seek_sound (h : seek a x i = some j) : a[j]? = some x := by
  fun_induction seek a x i <;> grind

theorem seek_bounds (h : seek a x i = some j) : i ≤ j ∧ j < a.size := by
  fun_induction seek a x i with
  | case1 i hi hx =>
    cases h
    omega
  | case2 i hi hx ih =>
    have := ih h
    omega
  | case3 => contradiction

theorem seek_first (h : seek a x i = some j) (h₁ : i ≤ k) (h₂ : k < j) : a[k]? ≠ some x := by
  fun_induction seek a x i <;> grind

theorem seek_complete (h : a[k]? = some x) (hi : i ≤ k) : ∃ j, seek a x i = some j := by
  fun_induction seek a x i with
  | case1 i _ _ => exact ⟨i, rfl⟩
  | case2 i _ _ ih =>
    apply ih
    grind
  | case3 => grind

theorem seek_isSome : (seek a x 0).isSome ↔ x ∈ a := by
  rw [Option.isSome_iff_exists, Array.mem_iff_getElem?]
  constructor
  · rintro ⟨j, hj⟩
    exact ⟨j, seek_sound hj⟩
  · rintro ⟨k, hk⟩
    exact seek_complete hk (Nat.zero_le _)

theorem seek_eq_none : seek a x 0 = none ↔ x ∉ a := by
  rw [← seek_isSome]
  simp

theorem seek_append_left (h : seek a x i = some j) : seek (a ++ b) x i = some j := by
  fun_induction seek a x i <;> rw [seek] <;> grind

theorem seek_inj {y : α} (hx : seek a x i = some j) (hy : seek a y k = some j) : x = y := by
  have h₁ := seek_sound hx
  have h₂ := seek_sound hy
  simp_all

theorem seek_push_new (h : x ∉ a) : seek (a.push x) x 0 = some a.size := by
  obtain ⟨j, hj⟩ := seek_complete (a := a.push x) (x := x) (k := a.size) (by simp) (Nat.zero_le _)
  have hs := seek_sound hj
  rw [Array.getElem?_push] at hs
  split at hs
  · simp_all
  · exact absurd (Array.mem_of_getElem? hs) h

theorem le_agree : i ≤ agree a b i := by
  fun_induction agree a b i <;> omega

theorem agree_comm : agree a b i = agree b a i := by
  fun_induction agree a b i <;> rw [agree.eq_def b a] <;> grind

theorem agree_le_left (h : i ≤ a.size) : agree a b i ≤ a.size := by
  fun_induction agree a b i <;> grind

theorem agree_le_right (h : i ≤ b.size) : agree a b i ≤ b.size := by
  rw [agree_comm]
  exact agree_le_left h

theorem agree_self (h : i ≤ a.size) : agree a a i = a.size := by
  fun_induction agree a a i <;> grind

theorem agree_getElem? (h₁ : i ≤ k) (h₂ : k < agree a b i) : a[k]? = b[k]? := by
  fun_induction agree a b i
  · grind
  · omega
  · omega

theorem eq_of_agree (hs : a.size = b.size) (h : agree a b 0 = a.size) : a = b := by
  apply Array.ext hs
  intro k h₁ h₂
  have := agree_getElem? (a := a) (b := b) (Nat.zero_le k) (by omega)
  simpa [h₁, h₂] using this

end

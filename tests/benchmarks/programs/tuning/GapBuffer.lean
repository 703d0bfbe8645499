/-! A text editor's buffer as a list zipper, with commands that move and edit. -/

structure Buffer where
  before : List Char
  after : List Char

inductive Key where
  | left | right | backspace
  | char (c : Char)

def Buffer.text (b : Buffer) : List Char := b.before.reverse ++ b.after
def Buffer.cursor (b : Buffer) : Nat := b.before.length
def Buffer.home (b : Buffer) : Buffer := ⟨[], b.text⟩

def press : Key → Buffer → Buffer
  | .left, ⟨c :: l, r⟩ => ⟨l, c :: r⟩
  | .right, ⟨l, c :: r⟩ => ⟨c :: l, r⟩
  | .backspace, ⟨_ :: l, r⟩ => ⟨l, r⟩
  | .char c, ⟨l, r⟩ => ⟨c :: l, r⟩
  | _, b => b

def replay : List Key → Buffer → Buffer
  | [], b => b
  | k :: ks, b => replay ks (press k b)

def Key.isMotion : Key → Bool
  | .left | .right => true
  | _ => false

theorem cursor_in_range (b : Buffer) : b.cursor ≤ b.text.length := by
  simp [Buffer.cursor, Buffer.text]

theorem left_keeps_text (b : Buffer) : (press .left b).text = b.text := by
  rcases b with ⟨_ | ⟨c, l⟩, r⟩ <;> simp [press, Buffer.text]

theorem right_keeps_text (b : Buffer) : (press .right b).text = b.text := by
  obtain ⟨l, r⟩ := b
  cases r <;> simp [press, Buffer.text]

theorem motion_keeps_text (k : Key) (b : Buffer) (h : k.isMotion) : (press k b).text = b.text := by
  cases k <;> simp_all [Key.isMotion, left_keeps_text, right_keeps_text]

theorem left_cursor (b : Buffer) : (press .left b).cursor = b.cursor - 1 := by
  obtain ⟨l, r⟩ := b
  cases l <;> simp [press, Buffer.cursor]

theorem right_undoes_left (b : Buffer) (h : 0 < b.cursor) : press .right (press .left b) = b := by
  obtain ⟨l, r⟩ := b
  cases l with
  | nil => simp [Buffer.cursor] at h
  | cons c l => rfl

theorem backspace_undoes_char (c : Char) (b : Buffer) : press .backspace (press (.char c) b) = b := by
  cases b
  simp [press]

theorem take_cursor (b : Buffer) : b.text.take b.cursor = b.before.reverse := by
  simp [Buffer.text, Buffer.cursor]

theorem drop_cursor (b : Buffer) : b.text.drop b.cursor = b.after := by
  simp [Buffer.text, Buffer.cursor]

theorem char_inserts (c : Char) (b : Buffer) :
    (press (.char c) b).text = b.text.take b.cursor ++ c :: b.text.drop b.cursor := by
  rw [take_cursor, drop_cursor]
  simp [press, Buffer.text]

theorem buffer_determined (a b : Buffer) (ht : a.text = b.text) (hc : a.cursor = b.cursor) : a = b := by
  have h1 : a.before.reverse = b.before.reverse := by rw [← take_cursor, ht, hc, take_cursor]
  have h2 : a.after = b.after := by rw [← drop_cursor, ht, hc, drop_cursor]
  cases a
  cases b
  simp_all

theorem press_grows_by_one (k : Key) (b : Buffer) : (press k b).text.length ≤ b.text.length + 1 := by
  unfold press
  split <;> grind [Buffer.text]

theorem replay_append (ks js : List Key) (b : Buffer) : replay (ks ++ js) b = replay js (replay ks b) := by
  induction ks generalizing b <;> simp [replay, *]

theorem replay_growth (ks : List Key) (b : Buffer) : (replay ks b).text.length ≤ b.text.length + ks.length := by
  induction ks generalizing b with
  | nil => simp [replay]
  | cons k ks ih =>
    have h1 := ih (press k b)
    have h2 := press_grows_by_one k b
    simp only [replay, List.length_cons]
    omega

theorem motions_keep_text (ks : List Key) (b : Buffer) (h : ks.all Key.isMotion) : (replay ks b).text = b.text := by
  induction ks generalizing b with
  | nil => rfl
  | cons k ks ih =>
    rw [List.all_cons, Bool.and_eq_true] at h
    rw [replay, ih _ h.2, motion_keeps_text k b h.1]

theorem typing (s : List Char) (b : Buffer) : replay (s.map .char) b = ⟨s.reverse ++ b.before, b.after⟩ := by
  induction s generalizing b with
  | nil => rfl
  | cons c s ih => simp [replay, press, ih]

theorem typing_from_scratch (s : List Char) : (replay (s.map .char) ⟨[], []⟩).text = s := by
  simp [typing, Buffer.text]

theorem lefts_cursor (n : Nat) (b : Buffer) : (replay (List.replicate n .left) b).cursor = b.cursor - n := by
  induction n generalizing b with
  | zero => rfl
  | succ n ih =>
    rw [List.replicate_succ, replay, ih, left_cursor]
    omega

theorem home_idempotent (b : Buffer) : b.home.home = b.home := by
  simp [Buffer.home, Buffer.text]

theorem home_reachable (b : Buffer) : ∃ ks, replay ks b = b.home := by
  refine ⟨List.replicate b.cursor .left, ?_⟩
  apply buffer_determined
  · rw [motions_keep_text]
    · simp [Buffer.home, Buffer.text]
    · simp [Key.isMotion]
  · rw [lefts_cursor]
    simp [Buffer.home, Buffer.cursor]

/-! Lists with a length cap and lists that are never empty, refined from plain lists. -/

structure Recent (α : Type) (cap : Nat) where
  items : List α
  fits : items.length ≤ cap

namespace Recent

variable {α β : Type} {cap : Nat}

def blank : Recent α cap := ⟨[], Nat.zero_le _⟩

def clip (cap : Nat) (l : List α) : Recent α cap := ⟨l.take cap, List.length_take_le _ _⟩

def note (r : Recent α cap) (a : α) : Recent α cap := clip cap (a :: r.items)

def tryNote (r : Recent α cap) (a : α) : Option (Recent α cap) :=
  if h : r.items.length < cap then some ⟨a :: r.items, h⟩ else none

def forget (r : Recent α cap) : Recent α cap :=
  ⟨r.items.tail, by have := r.fits; simp; omega⟩

def keep (p : α → Bool) (r : Recent α cap) : Recent α cap :=
  ⟨r.items.filter p, Nat.le_trans (List.length_filter_le _ _) r.fits⟩

def relabel (f : α → β) (r : Recent α cap) : Recent β cap :=
  ⟨r.items.map f, by simpa using r.fits⟩

def room (r : Recent α cap) : Nat := cap - r.items.length

def noteAll (r : Recent α cap) (l : List α) : Recent α cap := l.foldl note r

theorem items_inj {r s : Recent α cap} : r.items = s.items ↔ r = s := by
  cases r
  cases s
  simp

@[ext] theorem ext {r s : Recent α cap} (h : r.items = s.items) : r = s := by
  exact items_inj.mp h

theorem clip_items (r : Recent α cap) : clip cap r.items = r := by
  ext1
  exact List.take_of_length_le r.fits

theorem eq_blank_of_cap_zero (r : Recent α 0) : r = blank := by
  rcases r with ⟨_ | ⟨a, l⟩, h⟩
  · rfl
  · simp at h

theorem room_add (r : Recent α cap) : r.room + r.items.length = cap := by
  have := r.fits
  unfold room
  omega

theorem room_eq_cap_iff (r : Recent α cap) : r.room = cap ↔ r = blank := by
  rw [← items_inj]
  have := room_add r
  grind [blank, List.length_eq_zero_iff]

theorem room_note (r : Recent α cap) (a : α) : (r.note a).room = r.room - 1 := by
  simp only [room, note, clip, List.length_take, List.length_cons]
  omega

theorem room_keep (r : Recent α cap) (p : α → Bool) : r.room ≤ (r.keep p).room := by
  have := List.length_filter_le p r.items
  simp only [room, keep]
  omega

theorem room_relabel (r : Recent α cap) (f : α → β) : (r.relabel f).room = r.room := by
  simp [room, relabel]

theorem items_note_of_room {r : Recent α cap} (a : α) (h : 0 < r.room) :
    (r.note a).items = a :: r.items := by
  apply List.take_of_length_le
  grind [room]

theorem forget_note {r : Recent α cap} (a : α) (h : 0 < r.room) : (r.note a).forget = r := by
  ext1
  simp [forget, items_note_of_room a h]

theorem head_note (r : Recent α (cap + 1)) (a : α) : (r.note a).items.head? = some a := by
  simp [note, clip]

theorem tryNote_eq_none (r : Recent α cap) (a : α) : r.tryNote a = none ↔ r.room = 0 := by
  grind [tryNote, room]

theorem items_of_tryNote {r s : Recent α cap} {a : α} (h : r.tryNote a = some s) :
    s.items = a :: r.items := by
  unfold tryNote at h
  split at h
  · cases h
    rfl
  · contradiction

theorem note_of_tryNote {r s : Recent α cap} {a : α} (h : r.tryNote a = some s) : r.note a = s := by
  rw [note, ← items_of_tryNote h, clip_items]

theorem forget_of_tryNote {r s : Recent α cap} {a : α} (h : r.tryNote a = some s) :
    s.forget = r := by
  ext1
  simp [forget, items_of_tryNote h]

theorem items_foldlM_tryNote {r s : Recent α cap} {l : List α} (h : l.foldlM tryNote r = some s) :
    s.items = l.reverse ++ r.items := by
  induction l generalizing r with
  | nil => simp_all
  | cons a l ih =>
    rw [List.foldlM_cons] at h
    obtain ⟨t, ht, hs⟩ := Option.bind_eq_some_iff.mp h
    simp [ih hs, items_of_tryNote ht]

theorem length_le_room {r s : Recent α cap} {l : List α} (h : l.foldlM tryNote r = some s) :
    l.length ≤ r.room := by
  have hs := s.fits
  rw [items_foldlM_tryNote h] at hs
  grind [room]

theorem note_clip (l : List α) (a : α) : (clip cap l).note a = clip cap (a :: l) := by
  ext1
  cases cap <;> simp [note, clip, List.take_take]

theorem noteAll_clip (l k : List α) : (clip cap l).noteAll k = clip cap (k.reverse ++ l) := by
  induction k generalizing l <;> simp_all [noteAll, note_clip]

theorem items_noteAll (r : Recent α cap) (l : List α) :
    (r.noteAll l).items = (l.reverse ++ r.items).take cap := by
  have h := noteAll_clip (cap := cap) r.items l
  rw [clip_items] at h
  rw [h, clip]

theorem room_noteAll (r : Recent α cap) (l : List α) : (r.noteAll l).room = r.room - l.length := by
  unfold noteAll
  induction l generalizing r with
  | nil => rfl
  | cons a l ih =>
    rw [List.foldl_cons, ih, room_note]
    grind

theorem noteAll_overwrites (r s : Recent α cap) {l : List α} (h : cap ≤ l.length) :
    r.noteAll l = s.noteAll l := by
  ext1
  have h' : cap ≤ l.reverse.length := by simpa using h
  simp only [items_noteAll, List.take_append_of_le_length h']

theorem mem_noteAll {r : Recent α cap} {l : List α} {a : α} (h : a ∈ (r.noteAll l).items) :
    a ∈ l ∨ a ∈ r.items := by
  rw [items_noteAll] at h
  simpa using List.mem_of_mem_take h

theorem relabel_note (f : α → β) (r : Recent α cap) (a : α) :
    (r.note a).relabel f = (r.relabel f).note (f a) := by
  simp [relabel, note, clip]

theorem relabel_noteAll (f : α → β) (r : Recent α cap) (l : List α) :
    (r.noteAll l).relabel f = (r.relabel f).noteAll (l.map f) := by
  induction l generalizing r <;> simp_all [noteAll, relabel_note]

theorem keep_comm (p q : α → Bool) (r : Recent α cap) : (r.keep p).keep q = (r.keep q).keep p := by
  ext1
  simp [keep, Bool.and_comm]

theorem keep_eq_self (p : α → Bool) (r : Recent α cap) : r.keep p = r ↔ ∀ a ∈ r.items, p a := by
  rw [← items_inj]
  simp [keep]

theorem nodup_note {r : Recent α cap} {a : α} (h : r.items.Nodup) (ha : a ∉ r.items) :
    (r.note a).items.Nodup := by
  apply List.Nodup.sublist (List.take_sublist _ _)
  simp [h, ha]

end Recent

def Trail (α : Type) := { l : List α // l ≠ [] }

namespace Trail

variable {α β : Type}

def start (a : α) : Trail α := ⟨[a], by simp⟩

def visit (t : Trail α) (a : α) : Trail α := ⟨a :: t.val, by simp⟩

def here (t : Trail α) : α := t.val.head t.property

def origin (t : Trail α) : α := t.val.getLast t.property

def retrace (t : Trail α) : Trail α := ⟨t.val.reverse, by simpa using t.property⟩

def retreat : Trail α → Trail α
  | ⟨_ :: b :: l, _⟩ => ⟨b :: l, by simp⟩
  | t => t

def depth (t : Trail α) : Nat := t.val.length - 1

theorem length_val (t : Trail α) : t.val.length = t.depth + 1 := by
  have := List.length_pos_iff.mpr t.property
  unfold depth
  omega

theorem depth_visit (t : Trail α) (a : α) : (t.visit a).depth = t.depth + 1 := by
  rw [← length_val t]
  simp [depth, visit]

theorem here_mem (t : Trail α) : t.here ∈ t.val := by
  simp [here]

theorem origin_visit (t : Trail α) (a : α) : (t.visit a).origin = t.origin := by
  obtain ⟨l, h⟩ := t
  simp [origin, visit, List.getLast_cons h]

theorem retreat_visit (t : Trail α) (a : α) : (t.visit a).retreat = t := by
  rcases t with ⟨_ | ⟨b, l⟩, h⟩
  · contradiction
  · rfl

theorem start_or_visit (t : Trail α) : t = start t.here ∨ t = t.retreat.visit t.here := by
  rcases t with ⟨_ | ⟨a, _ | ⟨b, l⟩⟩, h⟩
  · contradiction
  · exact Or.inl rfl
  · exact Or.inr rfl

theorem origin_retreat (t : Trail α) : t.retreat.origin = t.origin := by
  rcases start_or_visit t with h | h
  · rw [h]
    rfl
  · rw [← origin_visit t.retreat t.here, ← h]

theorem depth_retreat (t : Trail α) : t.retreat.depth = t.depth - 1 := by
  rcases t with ⟨_ | ⟨a, _ | ⟨b, l⟩⟩, h⟩
  · contradiction
  · rfl
  · rfl

theorem retrace_retrace (t : Trail α) : t.retrace.retrace = t := by
  apply Subtype.ext
  simp [retrace]

theorem here_retrace (t : Trail α) : t.retrace.here = t.origin := by
  simp [here, retrace, origin]

theorem origin_retrace (t : Trail α) : t.retrace.origin = t.here := by
  rw [← here_retrace, retrace_retrace]

theorem depth_eq_zero_iff (t : Trail α) : t.depth = 0 ↔ ∃ a, t = start a := by
  constructor
  · intro h
    rcases start_or_visit t with h' | h'
    · exact ⟨_, h'⟩
    · rw [h', depth_visit] at h
      omega
  · rintro ⟨a, rfl⟩
    rfl

theorem visit_ne_self (t : Trail α) (a : α) : t.visit a ≠ t := by
  intro h
  have := congrArg depth h
  simp [depth_visit] at this

theorem visit_cancel {s t : Trail α} {a b : α} (h : s.visit a = t.visit b) : s = t ∧ a = b := by
  constructor
  · simpa [retreat_visit] using congrArg retreat h
  · exact congrArg here h

theorem origin_foldl (t : Trail α) (l : List α) : (l.foldl visit t).origin = t.origin := by
  induction l generalizing t <;> simp_all [origin_visit]

theorem here_foldl (t : Trail α) (l : List α) : (l.foldl visit t).here = l.getLastD t.here := by
  induction l generalizing t with
  | nil => rfl
  | cons a l ih =>
    rw [List.foldl_cons, ih, List.getLastD_cons]
    rfl

end Trail

/-! Segments of a backing list, described by the parts before, inside and after them. -/

structure Seg (α : Type) where
  base : List α
  lo : Nat
  hi : Nat

namespace Seg

variable {α β : Type} {s t : Seg α} {l m r : List α}

def whole (xs : List α) : Seg α := ⟨xs, 0, xs.length⟩
def span (s : Seg α) : Nat := s.hi - s.lo
def inner (s : Seg α) : List α := (s.base.drop s.lo).take s.span
def lead (s : Seg α) : List α := s.base.take s.lo
def trail (s : Seg α) : List α := s.base.drop s.hi
def shave (s : Seg α) (n : Nat) : Seg α := { s with lo := s.lo + n }
def widen (s : Seg α) (n : Nat) : Seg α := { s with hi := s.hi + n }
def flip (s : Seg α) : Seg α := ⟨s.base.reverse, s.base.length - s.hi, s.base.length - s.lo⟩
def relabel (f : α → β) (s : Seg α) : Seg β := ⟨s.base.map f, s.lo, s.hi⟩
def splice (s : Seg α) (xs : List α) : Seg α := ⟨s.lead ++ xs ++ s.trail, s.lo, s.lo + xs.length⟩

inductive Frames : List α → List α → List α → Seg α → Prop
  | mk (l m r : List α) : Frames l m r ⟨l ++ (m ++ r), l.length, l.length + m.length⟩

structure Sound (s : Seg α) : Prop where
  ordered : s.lo ≤ s.hi
  inside : s.hi ≤ s.base.length

namespace Frames

theorem of_eq (hb : s.base = l ++ (m ++ r)) (hl : s.lo = l.length)
    (hh : s.hi = l.length + m.length) : Frames l m r s := by
  obtain ⟨b, i, j⟩ := s
  simp only at hb hl hh
  subst hb hl hh
  constructor

theorem base_eq (h : Frames l m r s) : s.base = l ++ (m ++ r) := by
  cases h
  rfl

theorem lo_eq (h : Frames l m r s) : s.lo = l.length := by
  cases h
  rfl

theorem hi_eq (h : Frames l m r s) : s.hi = l.length + m.length := by
  cases h
  rfl

theorem span_eq (h : Frames l m r s) : s.span = m.length := by
  simp [span, h.lo_eq, h.hi_eq]

theorem inner_eq (h : Frames l m r s) : s.inner = m := by
  simp [inner, h.span_eq, h.base_eq, h.lo_eq]

theorem lead_eq (h : Frames l m r s) : s.lead = l := by
  simp [lead, h.base_eq, h.lo_eq]

theorem trail_eq (h : Frames l m r s) : s.trail = r := by
  simp [trail, h.base_eq, h.hi_eq]

theorem sound (h : Frames l m r s) : s.Sound := by
  constructor <;> simp [h.lo_eq, h.hi_eq, h.base_eq]

theorem span_eq_zero (h : Frames l m r s) : s.span = 0 ↔ m = [] := by
  rw [h.span_eq, List.length_eq_zero_iff]

theorem unique (h : Frames l m r s) (k : Frames l m r t) : s = t := by
  cases h
  cases k
  rfl

theorem shave {a} (h : Frames l (a ++ m) r s) : Frames (l ++ a) m r (s.shave a.length) := by
  apply of_eq <;> simp [Seg.shave, h.base_eq, h.lo_eq, h.hi_eq, Nat.add_assoc]

theorem shave_one {c} (h : Frames l (c :: m) r s) : Frames (l ++ [c]) m r (s.shave 1) := by
  exact shave (a := [c]) h

theorem shave_all (h : Frames l m r s) : Frames (l ++ m) [] r (s.shave s.span) := by
  rw [h.span_eq]
  apply shave
  simpa using h

theorem widen {a} (h : Frames l m (a ++ r) s) : Frames l (m ++ a) r (s.widen a.length) := by
  apply of_eq <;> simp [Seg.widen, h.base_eq, h.lo_eq, h.hi_eq, Nat.add_assoc]

theorem widen_one {c} (h : Frames l m (c :: r) s) : Frames l (m ++ [c]) r (s.widen 1) := by
  exact widen (a := [c]) h

theorem flip (h : Frames l m r s) : Frames r.reverse m.reverse l.reverse s.flip := by
  cases h
  apply of_eq <;> grind [Seg.flip]

theorem relabel (h : Frames l m r s) (f : α → β) :
    Frames (l.map f) (m.map f) (r.map f) (s.relabel f) := by
  cases h
  apply of_eq <;> simp [Seg.relabel]

theorem splice (h : Frames l m r s) (xs) : Frames l xs r (s.splice xs) := by
  rw [Seg.splice, h.lead_eq, h.trail_eq, h.lo_eq, List.append_assoc]
  constructor

theorem inner_shave_one {c} (h : Frames l (c :: m) r s) : (s.shave 1).inner = m := by
  exact h.shave_one.inner_eq

theorem inner_widen_one {c} (h : Frames l m (c :: r) s) : (s.widen 1).inner = s.inner ++ [c] := by
  rw [h.widen_one.inner_eq, h.inner_eq]

end Frames

theorem frames_whole (xs : List α) : Frames [] xs [] (whole xs) := by
  simpa [whole] using Frames.mk [] xs []

theorem inner_whole (xs : List α) : (whole xs).inner = xs := by
  exact (frames_whole xs).inner_eq

theorem sound_whole (xs : List α) : (whole xs).Sound := by
  exact (frames_whole xs).sound

theorem flip_whole (xs : List α) : (whole xs).flip = whole xs.reverse := by
  apply (frames_whole xs).flip.unique
  simpa using frames_whole xs.reverse

namespace Sound

theorem frames (h : s.Sound) : Frames s.lead s.inner s.trail s := by
  obtain ⟨h1, h2⟩ := h
  apply Frames.of_eq
  · have e : s.trail = (s.base.drop s.lo).drop s.span := by
      simp [trail, span, Nat.add_sub_cancel' h1]
    rw [e, inner, lead, List.take_append_drop, List.take_append_drop]
  · grind [lead]
  · grind [lead, inner, span]

theorem exists_frames (h : s.Sound) : ∃ l m r, Frames l m r s := by
  exact ⟨_, _, _, h.frames⟩

theorem length_inner (h : s.Sound) : s.inner.length = s.span := by
  rw [h.frames.span_eq]

theorem flip (h : s.Sound) : s.flip.Sound := by
  exact h.frames.flip.sound

theorem splice (h : s.Sound) (xs) : (s.splice xs).Sound := by
  obtain ⟨l, m, r, h⟩ := h.exists_frames
  exact (h.splice xs).sound

theorem inner_flip (h : s.Sound) : s.flip.inner = s.inner.reverse := by
  exact h.frames.flip.inner_eq

theorem lead_flip (h : s.Sound) : s.flip.lead = s.trail.reverse := by
  exact h.frames.flip.lead_eq

theorem span_flip (h : s.Sound) : s.flip.span = s.span := by
  rw [← h.flip.length_inner, h.inner_flip, List.length_reverse, h.length_inner]

theorem flip_flip (h : s.Sound) : s.flip.flip = s := by
  apply h.frames.flip.flip.unique
  simpa using h.frames

theorem inner_relabel (h : s.Sound) (f : α → β) : (s.relabel f).inner = s.inner.map f := by
  exact (h.frames.relabel f).inner_eq

theorem inner_splice (h : s.Sound) (xs) : (s.splice xs).inner = xs := by
  exact (h.frames.splice xs).inner_eq

theorem splice_inner (h : s.Sound) : s.splice s.inner = s := by
  exact (h.frames.splice _).unique h.frames

theorem splice_splice (h : s.Sound) (xs ys) : (s.splice xs).splice ys = s.splice ys := by
  obtain ⟨l, m, r, h⟩ := h.exists_frames
  exact ((h.splice xs).splice ys).unique (h.splice ys)

theorem splice_inj (h : s.Sound) {xs ys} (e : s.splice xs = s.splice ys) : xs = ys := by
  rw [← h.inner_splice xs, e, h.inner_splice]

theorem mem_base (h : s.Sound) {x} (hx : x ∈ s.inner) : x ∈ s.base := by
  rw [h.frames.base_eq]
  simp [hx]

theorem inner_eq_nil (h : s.Sound) : s.inner = [] ↔ s.lo = s.hi := by
  rw [← h.frames.span_eq_zero, span]
  have := h.ordered
  omega

end Sound

end Seg

theorem Seg.inner_flip_whole (xs : List α) : (Seg.whole xs).flip.inner = xs.reverse := by
  rw [flip_whole, inner_whole]

theorem Seg.span_whole (xs : List α) : (Seg.whole xs).span = xs.length := by
  exact (frames_whole xs).span_eq

theorem Seg.splice_whole (xs ys : List α) : (Seg.whole xs).splice ys = Seg.whole ys := by
  exact ((frames_whole xs).splice ys).unique (frames_whole ys)

theorem Seg.flip_inj {s t : Seg α} (h : s.Sound) (k : t.Sound) (e : s.flip = t.flip) : s = t := by
  rw [← h.flip_flip, e, k.flip_flip]

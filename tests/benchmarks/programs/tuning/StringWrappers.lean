/-! Documents that wrap a `String`, and ropes that render to one. -/

@[ext] structure Doc where
  raw : String

namespace Doc

def blank : Doc := ⟨""⟩
def width (d : Doc) : Nat := d.raw.length
def chars (d : Doc) : List Char := d.raw.toList
def put (d : Doc) (c : Char) : Doc := ⟨d.raw.push c⟩
instance : Append Doc := ⟨fun a b => ⟨a.raw ++ b.raw⟩⟩

def times (d : Doc) : Nat → Doc
  | 0 => blank
  | n + 1 => d ++ d.times n

def Starts (a b : Doc) : Prop := ∃ c, a ++ c = b

@[simp] theorem raw_append (a b : Doc) : (a ++ b).raw = a.raw ++ b.raw := by
  rfl

@[simp] theorem blank_append (d : Doc) : blank ++ d = d := by
  ext1
  simp [blank]

@[simp] theorem append_blank (d : Doc) : d ++ blank = d := by
  apply Doc.ext
  simp [blank]

theorem append_assoc (a b c : Doc) : a ++ b ++ c = a ++ (b ++ c) := by
  ext1
  simp [String.append_assoc]

theorem width_append (a b : Doc) : (a ++ b).width = a.width + b.width := by
  simp [width]

theorem width_put (d : Doc) (c : Char) : (d.put c).width = d.width + 1 := by
  simp [width, put]

theorem put_ne (d : Doc) (c : Char) : d.put c ≠ d := by
  intro h
  have := width_put d c
  rw [h] at this
  omega

theorem chars_append (a b : Doc) : (a ++ b).chars = a.chars ++ b.chars := by
  simp [chars]

theorem append_cancel {a b c : Doc} (h : a ++ b = a ++ c) : b = c := by
  simpa [Doc.ext_iff] using h

theorem width_times (d : Doc) (n : Nat) : (d.times n).width = n * d.width := by
  induction n with
  | zero => simp [times, blank, width]
  | succ n ih => grind [times, width_append]

theorem times_add (d : Doc) (m n : Nat) : d.times (m + n) = d.times m ++ d.times n := by
  induction m with
  | zero => simp [times]
  | succ m ih => simp [Nat.succ_add, times, ih, append_assoc]

theorem starts_refl (d : Doc) : Starts d d := by
  exact ⟨blank, append_blank d⟩

theorem starts_trans {a b c : Doc} (h : Starts a b) (k : Starts b c) : Starts a c := by
  obtain ⟨x, rfl⟩ := h
  obtain ⟨y, rfl⟩ := k
  refine ⟨x ++ y, ?_⟩
  rw [append_assoc]

theorem starts_width {a b : Doc} (h : Starts a b) : a.width ≤ b.width := by
  obtain ⟨x, rfl⟩ := h
  simp [width_append]

theorem starts_times (d : Doc) {m n : Nat} (h : m ≤ n) : Starts (d.times m) (d.times n) := by
  refine ⟨d.times (n - m), ?_⟩
  rw [← times_add]
  congr 1
  omega

end Doc

inductive Rope where
  | piece (d : Doc)
  | glue (a b : Rope)

def Rope.render : Rope → Doc
  | piece d => d
  | glue a b => a.render ++ b.render

def Rope.width : Rope → Nat
  | piece d => d.width
  | glue a b => a.width + b.width

def Rope.emit (out : Doc) : Rope → Doc
  | piece d => out ++ d
  | glue a b => b.emit (a.emit out)

theorem Rope.width_render (r : Rope) : r.render.width = r.width := by
  induction r <;> simp_all [render, width, Doc.width_append]

theorem Rope.render_reassoc (a b c : Rope) : (glue (glue a b) c).render = (glue a (glue b c)).render := by
  simp only [render, Doc.append_assoc]

theorem Rope.emit_eq (r : Rope) (out : Doc) : r.emit out = out ++ r.render := by
  induction r generalizing out with
  | piece d => rfl
  | glue a b iha ihb => rw [emit, iha, ihb, render, Doc.append_assoc]

theorem Rope.emit_extends (r : Rope) (out : Doc) : out.Starts (r.emit out) := by
  rw [emit_eq]
  exact ⟨_, rfl⟩

theorem Rope.width_emit (r : Rope) : (r.emit .blank).width = r.width := by
  simp [emit_eq, width_render]

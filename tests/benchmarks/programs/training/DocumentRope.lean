/-! Documents built from string fragments, repetitions and brackets, with buffered rendering. -/

inductive Doc where
  | text (s : String)
  | cat (a b : Doc)
  | times (n : Nat) (d : Doc)
  | wrap (o c : Char) (d : Doc)

def copies (s : String) : Nat → String
  | 0 => ""
  | n + 1 => s ++ copies s n

def backwards (s : String) : String := String.ofList s.toList.reverse

def Doc.render : Doc → String
  | .text s => s
  | .cat a b => a.render ++ b.render
  | .times n d => copies d.render n
  | .wrap o c d => (String.singleton o ++ d.render).push c

def Doc.measure (w : Char → Nat) : Doc → Nat
  | .text s => (s.toList.map w).sum
  | .cat a b => a.measure w + b.measure w
  | .times n d => n * d.measure w
  | .wrap o c d => w o + d.measure w + w c

def Doc.emit (buf : String) : Doc → String
  | .text s => buf ++ s
  | .cat a b => b.emit (a.emit buf)
  | .times n d => buf ++ copies (d.emit "") n
  | .wrap o c d => (d.emit (buf.push o)).push c

def Doc.flip : Doc → Doc
  | .text s => .text (backwards s)
  | .cat a b => .cat b.flip a.flip
  | .times n d => .times n d.flip
  | .wrap o c d => .wrap c o d.flip

def Doc.recode (f : Char → Char) : Doc → Doc
  | .text s => .text (s.map f)
  | .cat a b => .cat (a.recode f) (b.recode f)
  | .times n d => .times n (d.recode f)
  | .wrap o c d => .wrap (f o) (f c) (d.recode f)

def Doc.blank : Doc → Bool
  | .text s => s.isEmpty
  | .cat a b => a.blank && b.blank
  | .times n d => n == 0 || d.blank
  | .wrap .. => false

def Doc.fuse : Doc → Doc → Doc
  | .text s, .text t => .text (s ++ t)
  | a, b => .cat a b

def Doc.tidy : Doc → Doc
  | .cat a b => a.tidy.fuse b.tidy
  | .times n (.times m d) => .times (n * m) d
  | d => d

def Doc.hsep (sep : String) : List Doc → Doc
  | [] => .text ""
  | [d] => d
  | d :: e :: ds => .cat d (.cat (.text sep) (hsep sep (e :: ds)))

def Doc.spaced (a b : Doc) : Doc :=
  if a.blank then b else if b.blank then a else .cat a (.cat (.text " ") b)

inductive Doc.Part (p : Doc) : Doc → Prop where
  | here : Part p p
  | left {a b} : Part p a → Part p (.cat a b)
  | right {a b} : Part p b → Part p (.cat a b)
  | inside {o c d} : Part p d → Part p (.wrap o c d)

theorem copies_one (s : String) : copies s 1 = s := by
  simp [copies]

theorem copies_add (s : String) (m n : Nat) : copies s (m + n) = copies s m ++ copies s n := by
  induction m with
  | zero => simp [copies]
  | succ m ih =>
    rw [Nat.add_right_comm]
    simp [copies, ih, String.append_assoc]

theorem copies_succ_right (s : String) (n : Nat) : copies s (n + 1) = copies s n ++ s := by
  simpa [copies_one] using copies_add s n 1

theorem copies_mul (s : String) (m n : Nat) : copies (copies s m) n = copies s (n * m) := by
  induction n with
  | zero => simp [copies]
  | succ n ih => rw [copies_succ_right, ih, Nat.succ_mul, copies_add]

theorem copies_commute (s : String) (n : Nat) : s ++ copies s n = copies s n ++ s := by
  rw [← copies_succ_right, copies]

theorem copies_slide (s t : String) (n : Nat) : copies (s ++ t) n ++ s = s ++ copies (t ++ s) n := by
  induction n <;> simp_all [copies, String.append_assoc]

theorem copies_length (s : String) (n : Nat) : (copies s n).length = n * s.length := by
  induction n with
  | zero => simp [copies]
  | succ n ih =>
    rw [copies, String.length_append, ih]
    grind

theorem copies_eq_empty {s : String} {n : Nat} : copies s n = "" ↔ n = 0 ∨ s = "" := by
  rw [← String.length_eq_zero_iff, copies_length]
  simp [Nat.mul_eq_zero]

theorem copies_cancel {s : String} {m n} (hs : s ≠ "") (h : copies s m = copies s n) : m = n := by
  have hl := congrArg String.length h
  simp only [copies_length] at hl
  apply Nat.eq_of_mul_eq_mul_right _ hl
  simpa [Nat.pos_iff_ne_zero] using hs

theorem copies_singleton (c : Char) (n : Nat) :
    (copies (String.singleton c) n).toList = List.replicate n c := by
  induction n <;> simp [copies, List.replicate_succ, *]

theorem copies_mem {s : String} {n c} (h : c ∈ (copies s n).toList) : c ∈ s.toList := by
  induction n with
  | zero => simp [copies] at h
  | succ n ih =>
    simp [copies] at h
    grind

theorem copies_prefix (s : String) {m n} (h : m ≤ n) : ∃ t, copies s n = copies s m ++ t := by
  obtain ⟨k, rfl⟩ := Nat.exists_eq_add_of_le h
  exact ⟨_, copies_add s m k⟩

theorem copies_weight (w : Char → Nat) (s : String) (n : Nat) :
    ((copies s n).toList.map w).sum = n * (s.toList.map w).sum := by
  induction n <;> simp [copies, Nat.succ_mul, Nat.add_comm, *]

theorem copies_map (f) (s : String) (n) : (copies s n).map f = copies (s.map f) n := by
  induction n with
  | zero => simp [copies]
  | succ n ih =>
    simp only [copies, ← ih]
    apply String.ext
    simp

theorem backwards_append (s t : String) : backwards (s ++ t) = backwards t ++ backwards s := by
  simp [backwards]

theorem backwards_twice (s : String) : backwards (backwards s) = s := by
  simp [backwards]

theorem backwards_copies (s : String) (n) : backwards (copies s n) = copies (backwards s) n := by
  induction n with
  | zero => simp [copies, backwards]
  | succ n ih => rw [copies, backwards_append, ih, copies_succ_right]

theorem emit_spec (d : Doc) (buf : String) : d.emit buf = buf ++ d.render := by
  induction d generalizing buf with
  | text s => rfl
  | cat a b iha ihb => simp [Doc.emit, Doc.render, iha, ihb, String.append_assoc]
  | times n d ih => simp [Doc.emit, Doc.render, ih]
  | wrap o c d ih =>
    apply String.ext
    simp [Doc.emit, Doc.render, ih]

theorem emit_fresh (d : Doc) : d.emit "" = d.render := by
  simpa using emit_spec d ""

theorem emit_shift (d : Doc) (s t : String) : d.emit (s ++ t) = s ++ d.emit t := by
  simp only [emit_spec, String.append_assoc]

theorem emit_cancel {d : Doc} {s t : String} (h : d.emit s = d.emit t) : s = t := by
  simpa [emit_spec] using h

theorem emit_all (ds : List Doc) (buf : String) :
    ds.foldl Doc.emit buf = buf ++ String.join (ds.map Doc.render) := by
  induction ds generalizing buf with
  | nil => simp
  | cons d ds ih => simp [ih, emit_spec, String.append_assoc]

theorem measure_spec (w) (d : Doc) : d.measure w = (d.render.toList.map w).sum := by
  induction d <;> simp [Doc.measure, Doc.render, copies_weight, Nat.add_assoc, *]

theorem measure_one (d : Doc) : d.measure (fun _ => 1) = d.render.length := by
  rw [measure_spec, ← String.length_toList]
  generalize d.render.toList = l
  induction l <;> grind

theorem measure_congr {a b : Doc} (w) (h : a.render = b.render) : a.measure w = b.measure w := by
  rw [measure_spec, h, ← measure_spec]

theorem measure_mono {v w : Char → Nat} (h : ∀ c, v c ≤ w c) (d : Doc) :
    d.measure v ≤ d.measure w := by
  simp only [measure_spec]
  generalize d.render.toList = l
  induction l with
  | nil => simp
  | cons c l ih => simpa using Nat.add_le_add (h c) ih

theorem length_le_measure_utf8 (d : Doc) : d.render.length ≤ d.measure Char.utf8Size := by
  rw [← measure_one]
  apply measure_mono
  exact Char.utf8Size_pos

theorem render_flip (d : Doc) : d.flip.render = backwards d.render := by
  induction d with
  | text s => rfl
  | cat a b iha ihb => simp [Doc.flip, Doc.render, backwards_append, iha, ihb]
  | times n d ih => simp [Doc.flip, Doc.render, backwards_copies, ih]
  | wrap o c d ih =>
    apply String.ext
    simp [Doc.flip, Doc.render, ih, backwards]

theorem render_recode (f) (d : Doc) : (d.recode f).render = d.render.map f := by
  induction d with
  | times n d ih => simp [Doc.recode, Doc.render, copies_map, ih]
  | _ => simp_all [Doc.recode, Doc.render, ← String.toList_inj]

theorem measure_recode (f w) (d : Doc) : (d.recode f).measure w = d.measure (w ∘ f) := by
  simp [measure_spec, render_recode]

theorem blank_iff (d : Doc) : d.blank ↔ d.render = "" := by
  induction d <;> simp_all [Doc.blank, Doc.render, copies_eq_empty]

theorem blank_recode (f) (d : Doc) : (d.recode f).blank = d.blank := by
  rw [Bool.eq_iff_iff, blank_iff, blank_iff, render_recode]
  simp

theorem blank_measure {d : Doc} (w) (h : d.blank) : d.measure w = 0 := by
  rw [blank_iff] at h
  simp [measure_spec, h]

theorem render_fuse (a b : Doc) : (a.fuse b).render = a.render ++ b.render := by
  unfold Doc.fuse
  split <;> rfl

theorem render_tidy (d : Doc) : d.tidy.render = d.render := by
  fun_induction Doc.tidy d <;> simp_all [Doc.render, render_fuse, copies_mul]

theorem measure_tidy (w) (d : Doc) : d.tidy.measure w = d.measure w := by
  apply measure_congr
  exact render_tidy d

theorem render_hsep (sep ds) : (Doc.hsep sep ds).render = sep.intercalate (ds.map Doc.render) := by
  fun_induction Doc.hsep sep ds <;> simp_all [Doc.render, String.append_assoc]

theorem blank_spaced (a b : Doc) : (a.spaced b).blank = (a.blank && b.blank) := by
  fun_cases Doc.spaced a b <;> simp_all [Doc.blank]

theorem spaced_length (a b : Doc) :
    a.render.length + b.render.length ≤ (a.spaced b).render.length := by
  unfold Doc.spaced
  split
  · simp_all [blank_iff]
  · split <;> simp_all [blank_iff, Doc.render]

theorem Doc.Part.within {p q d : Doc} (h : p.Part q) (g : q.Part d) : p.Part d := by
  induction g with
  | here => exact h
  | left _ ih => exact ih.left
  | right _ ih => exact ih.right
  | inside _ ih => exact ih.inside

theorem Doc.Part.context {p d : Doc} (h : p.Part d) :
    ∃ l r, d.render.toList = l ++ p.render.toList ++ r := by
  induction h with
  | here => exact ⟨[], [], by simp⟩
  | @left a b _ ih =>
    obtain ⟨l, r, e⟩ := ih
    exact ⟨l, r ++ b.render.toList, by simp [Doc.render, e]⟩
  | @right a b _ ih =>
    obtain ⟨l, r, e⟩ := ih
    exact ⟨a.render.toList ++ l, r, by simp [Doc.render, e]⟩
  | @inside o c d _ ih =>
    obtain ⟨l, r, e⟩ := ih
    exact ⟨o :: l, r ++ [c], by simp [Doc.render, e]⟩

theorem Doc.Part.measure_le {p d : Doc} (h : p.Part d) (w) : p.measure w ≤ d.measure w := by
  obtain ⟨l, r, e⟩ := h.context
  simp [measure_spec, e]
  omega

theorem Doc.Part.flipped {p d : Doc} (h : p.Part d) : p.flip.Part d.flip := by
  induction h <;> grind [Doc.flip, Doc.Part]

theorem part_hsep {d sep ds} (h : d ∈ ds) : Doc.Part d (Doc.hsep sep ds) := by
  fun_induction Doc.hsep sep ds <;> grind [Doc.Part]

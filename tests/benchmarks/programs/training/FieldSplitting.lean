/-! Cutting delimited records into fields, gluing them back, and key-value pairs. -/

namespace Fields

def before (d : Char) : List Char → List Char
  | [] => []
  | c :: cs => if c = d then [] else c :: before d cs

def later (d : Char) : List Char → List (List Char)
  | [] => []
  | c :: cs => if c = d then before d cs :: later d cs else later d cs

def fields (d : Char) (cs : List Char) : List (List Char) := before d cs :: later d cs

def lead (d : Char) : List (List Char) → List Char
  | [] => []
  | f :: fs => d :: f ++ lead d fs

def glue (d : Char) (fs : List (List Char)) : List Char := (lead d fs).tail

def cutAt (d : Char) : List Char → Option (List Char × List Char)
  | [] => none
  | c :: cs => if c = d then some ([], cs) else (cutAt d cs).map fun p => (c :: p.1, p.2)

def scan (d : Char) (cur : List Char) (done : List (List Char)) : List Char → List (List Char)
  | [] => (cur.reverse :: done).reverse
  | c :: cs => if c = d then scan d [] (cur.reverse :: done) cs else scan d (c :: cur) done cs

def columns (d : Char) (s : String) : List String := (fields d s.toList).map String.ofList

def record (d : Char) (ss : List String) : String := String.ofList (glue d (ss.map String.toList))

variable {d : Char} {l r cs : List Char} {fs : List (List Char)}

theorem not_mem_before (d cs) : d ∉ before d cs := by
  fun_induction before d cs <;> grind

theorem before_prefix (d cs) : before d cs <+: cs := by
  fun_induction before d cs <;> simp_all

theorem before_append (h : d ∉ l) : before d (l ++ r) = l ++ before d r := by
  induction l <;> grind [before]

theorem before_of_not_mem (h : d ∉ l) : before d l = l := by
  simpa [before] using before_append (r := []) h

theorem before_idem (d cs) : before d (before d cs) = before d cs := by
  apply before_of_not_mem
  apply not_mem_before

theorem before_eq_self : before d l = l ↔ d ∉ l := by
  constructor
  · intro h
    rw [← h]
    exact not_mem_before d l
  · exact before_of_not_mem

theorem before_delim (d l r) : before d (l ++ d :: r) = before d l := by
  induction l with
  | nil => simp [before]
  | cons c l ih => simp [before, ih]

theorem later_append (h : d ∉ l) : later d (l ++ r) = later d r := by
  induction l <;> grind [later]

theorem later_of_not_mem (h : d ∉ l) : later d l = [] := by
  simpa [later] using later_append (r := []) h

theorem later_delim (d l r) : later d (l ++ d :: r) = later d l ++ fields d r := by
  induction l with
  | nil => simp [later, fields]
  | cons c l ih =>
    simp only [List.cons_append, later]
    split <;> simp [ih, before_delim]

theorem length_later (d cs) : (later d cs).length = cs.count d := by
  fun_induction later d cs <;> grind

theorem length_fields (d cs) : (fields d cs).length = cs.count d + 1 := by
  simp [fields, length_later]

theorem fields_delim (d l r) : fields d (l ++ d :: r) = fields d l ++ fields d r := by
  rw [fields, before_delim, later_delim]
  rfl

theorem fields_single (h : d ∉ l) : fields d l = [l] := by
  rw [fields, before_of_not_mem h, later_of_not_mem h]

theorem fields_first (h : d ∉ l) : fields d (l ++ d :: r) = l :: fields d r := by
  simp [fields_delim, fields_single h]

theorem fields_trailing (d l) : fields d (l ++ [d]) = fields d l ++ [[]] := by
  simpa [fields_single] using fields_delim d l []

theorem fields_middle {m} (h : d ∉ m) :
    (fields d (l ++ d :: (m ++ d :: r)))[l.count d + 1]? = some m := by
  rw [fields_delim, fields_first h, ← length_fields]
  simp

theorem fields_reverse (d) (cs : List Char) :
    (fields d cs.reverse).length = (fields d cs).length := by
  simp [length_fields]

theorem not_mem_of_mem_later {f} (h : f ∈ later d cs) : d ∉ f := by
  fun_induction later d cs <;> grind [not_mem_before]

theorem not_mem_of_mem_fields {f} (h : f ∈ fields d cs) : d ∉ f := by
  rcases List.mem_cons.1 h with rfl | h
  · apply not_mem_before
  · exact not_mem_of_mem_later h

theorem lead_append (d fs gs) : lead d (fs ++ gs) = lead d fs ++ lead d gs := by
  induction fs <;> simp_all [lead]

theorem length_lead (d fs) : (lead d fs).length = (fs.map List.length).sum + fs.length := by
  induction fs with
  | nil => rfl
  | cons f fs ih =>
    simp [lead, ih]
    omega

theorem length_glue (d fs) : (glue d fs).length = (fs.map List.length).sum + fs.length - 1 := by
  rw [glue, List.length_tail, length_lead]

theorem glue_cons (d f fs) : glue d (f :: fs) = f ++ lead d fs := by
  simp [glue, lead]

theorem lead_eq_cons (h : fs ≠ []) : lead d fs = d :: glue d fs := by
  cases fs with
  | nil => contradiction
  | cons f fs => simp [glue, lead]

theorem glue_append {gs} (hf : fs ≠ []) (hg : gs ≠ []) :
    glue d (fs ++ gs) = glue d fs ++ d :: glue d gs := by
  obtain ⟨f, t, rfl⟩ := List.exists_cons_of_ne_nil hf
  simp [glue_cons, lead_append, lead_eq_cons hg]

theorem before_lead_later (d cs) : before d cs ++ lead d (later d cs) = cs := by
  induction cs with
  | nil => rfl
  | cons c cs ih => by_cases h : c = d <;> simp [before, later, lead, h, ih]

theorem glue_fields (d cs) : glue d (fields d cs) = cs := by
  rw [fields, glue_cons, before_lead_later]

theorem fields_injective (h : fields d l = fields d r) : l = r := by
  simpa [glue_fields] using congrArg (glue d) h

theorem sum_fields (d cs) : ((fields d cs).map List.length).sum + cs.count d = cs.length := by
  have := length_glue d (fields d cs)
  rw [glue_fields, length_fields] at this
  omega

theorem fields_lead (d l) (h : ∀ f ∈ fs, d ∉ f) : fields d (l ++ lead d fs) = fields d l ++ fs := by
  induction fs generalizing l with
  | nil => simp [lead]
  | cons f fs ih =>
    obtain ⟨hf, hs⟩ := List.forall_mem_cons.1 h
    simp [lead, fields_delim, ih f hs, fields_single hf]

theorem fields_glue (hn : fs ≠ []) (h : ∀ f ∈ fs, d ∉ f) : fields d (glue d fs) = fs := by
  obtain ⟨f, t, rfl⟩ := List.exists_cons_of_ne_nil hn
  rw [List.forall_mem_cons] at h
  rw [glue_cons, fields_lead d f h.2, fields_single h.1]
  rfl

theorem infix_lead {f} (h : f ∈ fs) : f <:+: lead d fs := by
  obtain ⟨a, b, rfl⟩ := List.append_of_mem h
  refine ⟨lead d a ++ [d], lead d b, ?_⟩
  simp [lead_append, lead]

theorem mem_lead {c} (h : c ∈ lead d fs) : c = d ∨ ∃ f ∈ fs, c ∈ f := by
  induction fs <;> grind [lead]

theorem cutAt_eq_none : cutAt d cs = none ↔ d ∉ cs := by
  fun_induction cutAt d cs <;> grind [Option.map_eq_none_iff]

theorem cutAt_first (h : d ∉ l) : cutAt d (l ++ d :: r) = some (l, r) := by
  induction l with
  | nil => simp [cutAt]
  | cons c l ih =>
    have hc : c ≠ d := by grind
    simp [cutAt, hc, ih (by grind)]

theorem cutAt_sound (h : cutAt d cs = some (l, r)) : cs = l ++ d :: r ∧ d ∉ l := by
  induction cs generalizing l with
  | nil => simp [cutAt] at h
  | cons c cs ih =>
    rw [cutAt] at h
    split at h
    · grind
    · obtain ⟨⟨a, b⟩, hp, e⟩ := Option.map_eq_some_iff.1 h
      cases e
      have := ih hp
      grind

theorem cutAt_eq_some : cutAt d cs = some (l, r) ↔ cs = l ++ d :: r ∧ d ∉ l := by
  refine ⟨cutAt_sound, ?_⟩
  rintro ⟨rfl, h⟩
  exact cutAt_first h

theorem cutAt_length (h : cutAt d cs = some (l, r)) : l.length + r.length + 1 = cs.length := by
  obtain ⟨rfl, -⟩ := cutAt_sound h
  simp +arith

theorem cutAt_extend (t) (h : cutAt d cs = some (l, r)) : cutAt d (cs ++ t) = some (l, r ++ t) := by
  rw [cutAt_eq_some] at h ⊢
  simp [h]

theorem fields_of_cutAt (h : cutAt d cs = some (l, r)) : fields d cs = l :: fields d r := by
  obtain ⟨rfl, hl⟩ := cutAt_sound h
  exact fields_first hl

theorem key_unique {k v} (hl : d ∉ l) (hk : d ∉ k) (h : l ++ d :: r = k ++ d :: v) :
    l = k ∧ r = v := by
  have := congrArg (cutAt d) h
  simpa [cutAt_first hl, cutAt_first hk] using this

theorem scan_spec (d cur done cs) :
    scan d cur done cs = done.reverse ++ (cur.reverse ++ before d cs) :: later d cs := by
  fun_induction scan d cur done cs <;> simp_all [before, later]

theorem scan_eq_fields (d cs) : scan d [] [] cs = fields d cs := by
  simp [scan_spec, fields]

theorem record_columns (d s) : record d (columns d s) = s := by
  simp [record, columns, glue_fields]

theorem columns_append (d) (s t : String) :
    columns d (s.push d ++ t) = columns d s ++ columns d t := by
  simp [columns, fields_delim]

theorem columns_clean {s t} (h : t ∈ columns d s) : d ∉ t.toList := by
  obtain ⟨f, hf, rfl⟩ := List.mem_map.1 h
  simpa using not_mem_of_mem_fields hf

theorem columns_record {ss : List String} (hn : ss ≠ []) (h : ∀ s ∈ ss, d ∉ s.toList) :
    columns d (record d ss) = ss := by
  rw [columns, record, String.toList_ofList, fields_glue]
  · simp
  · simpa using hn
  · simpa using h

theorem record_pair (d) (s t : String) : record d [s, t] = s.push d ++ t := by
  apply String.ext
  simp [record, glue, lead]

end Fields

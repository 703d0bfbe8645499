/-! Backslash escaping, quoted literals, and the doubling of quotes in spreadsheet fields. -/

def special (c : Char) : Bool := c == '"' || c == '\\'

def protect (c : Char) : List Char := if special c then ['\\', c] else [c]

def escape : List Char → List Char
  | [] => []
  | c :: cs => protect c ++ escape cs

def unescape : Bool → List Char → List Char
  | _, [] => []
  | true, c :: cs => c :: unescape false cs
  | false, c :: cs => if c = '\\' then unescape true cs else c :: unescape false cs

def pending : Bool → List Char → Bool
  | b, [] => b
  | b, c :: cs => pending (!b && c == '\\') cs

def readBody (acc : List Char) : Bool → List Char → Option (List Char × List Char)
  | _, [] => none
  | true, c :: cs => readBody (acc ++ [c]) false cs
  | false, c :: cs =>
    if c = '"' then some (acc, cs)
    else if c = '\\' then readBody acc true cs
    else readBody (acc ++ [c]) false cs

def literal (s : String) : String := String.ofList ('"' :: escape s.toList ++ ['"'])

def readLiteral (s : String) : Option (String × String) :=
  match s.toList with
  | '"' :: cs => (readBody [] false cs).map fun p => (String.ofList p.1, String.ofList p.2)
  | _ => none

def double (q : Char) : List Char → List Char
  | [] => []
  | c :: cs => if c = q then q :: q :: double q cs else c :: double q cs

def halve (q : Char) : Bool → List Char → List Char
  | _, [] => []
  | true, _ :: cs => halve q false cs
  | false, c :: cs => c :: halve q (c == q) cs

def escapeTimes : Nat → List Char → List Char
  | 0, cs => cs
  | n + 1, cs => escapeTimes n (escape cs)

inductive Clean : List Char → Prop where
  | nil : Clean []
  | plain {c cs} : special c = false → Clean cs → Clean (c :: cs)
  | pair {c cs} : special c = true → Clean cs → Clean ('\\' :: c :: cs)

theorem special_iff (c : Char) : special c = true ↔ c = '"' ∨ c = '\\' := by
  simp [special]

theorem protect_ne_nil (c : Char) : protect c ≠ [] := by
  unfold protect
  split <;> simp

theorem protect_last (c : Char) : (protect c).getLast? = some c := by
  by_cases h : special c <;> simp [protect, h]

theorem protect_injective {c d : Char} (h : protect c = protect d) : c = d := by
  have := protect_last c
  rw [h, protect_last] at this
  simpa using this.symm

theorem escape_flatMap (cs : List Char) : escape cs = cs.flatMap protect := by
  induction cs <;> simp [escape, *]

theorem escape_append (l r : List Char) : escape (l ++ r) = escape l ++ escape r := by
  simp [escape_flatMap]

theorem escape_snoc (l : List Char) (c : Char) : escape (l ++ [c]) = escape l ++ protect c := by
  simpa [escape] using escape_append l [c]

theorem escape_eq_nil {cs : List Char} : escape cs = [] ↔ cs = [] := by
  cases cs <;> simp [escape, protect_ne_nil]

theorem escape_length (cs : List Char) : (escape cs).length = cs.length + cs.countP special := by
  induction cs with
  | nil => rfl
  | cons c cs ih => grind [escape, protect]

theorem escape_length_le (cs : List Char) : (escape cs).length ≤ 2 * cs.length := by
  have : cs.countP special ≤ cs.length := List.countP_le_length
  rw [escape_length]
  omega

theorem escape_plain {cs : List Char} (h : ∀ c ∈ cs, special c = false) : escape cs = cs := by
  induction cs <;> simp_all [escape, protect]

theorem escape_fixed {cs : List Char} (h : escape cs = cs) : ∀ c ∈ cs, special c = false := by
  have := escape_length cs
  rw [h] at this
  have hz : cs.countP special = 0 := by omega
  simpa using hz

theorem escape_sublist (cs : List Char) : cs.Sublist (escape cs) := by
  induction cs with
  | nil => simp
  | cons c cs ih =>
    rw [escape, protect]
    split
    · exact (ih.cons_cons c).cons _
    · simpa using ih

theorem escape_infix {m l : List Char} (h : m <:+: l) : escape m <:+: escape l := by
  obtain ⟨a, b, rfl⟩ := h
  refine ⟨escape a, escape b, ?_⟩
  simp [escape_append]

theorem mem_escape {c : Char} {cs : List Char} (h : c ∈ escape cs) : c = '\\' ∨ c ∈ cs := by
  induction cs <;> grind [escape, protect]

theorem unescape_protect (c : Char) (r : List Char) :
    unescape false (protect c ++ r) = c :: unescape false r := by
  unfold protect
  split
  · simp [unescape]
  · simp_all [unescape, special]

theorem unescape_escape_append (l r : List Char) :
    unescape false (escape l ++ r) = l ++ unescape false r := by
  induction l with
  | nil => rfl
  | cons c l ih => simp [escape, unescape_protect, ih]

theorem unescape_escape (l : List Char) : unescape false (escape l) = l := by
  simpa [unescape] using unescape_escape_append l []

theorem escape_injective {l r : List Char} (h : escape l = escape r) : l = r := by
  rw [← unescape_escape l, h, unescape_escape]

theorem escape_prefix_iff {l r : List Char} : escape l <+: escape r ↔ l <+: r := by
  constructor
  · rintro ⟨t, ht⟩
    refine ⟨unescape false t, ?_⟩
    rw [← unescape_escape_append, ht, unescape_escape]
  · rintro ⟨t, rfl⟩
    simp [escape_append]

theorem unescape_shorter (b : Bool) (cs : List Char) : (unescape b cs).length ≤ cs.length := by
  fun_induction unescape b cs <;> grind

theorem pending_append (b : Bool) (l r : List Char) :
    pending b (l ++ r) = pending (pending b l) r := by
  induction l generalizing b <;> simp [pending, *]

theorem unescape_append (b : Bool) (l r : List Char) :
    unescape b (l ++ r) = unescape b l ++ unescape (pending b l) r := by
  induction l generalizing b with
  | nil => simp [unescape, pending]
  | cons c l ih =>
    cases b
    · by_cases h : c = '\\' <;> grind [unescape, pending]
    · simp [unescape, pending, ih]

theorem clean_escape (cs : List Char) : Clean (escape cs) := by
  induction cs with
  | nil => constructor
  | cons c cs ih =>
    cases h : special c
    · simpa [escape, protect, h] using Clean.plain h ih
    · simpa [escape, protect, h] using Clean.pair h ih

theorem Clean.escape_unescape {cs} (h : Clean cs) : escape (unescape false cs) = cs := by
  induction h with
  | nil => rfl
  | plain hc _ ih => simp_all [unescape, escape, protect, special]
  | pair hc _ ih => simp [unescape, escape, protect, hc, ih]

theorem clean_iff {cs} : Clean cs ↔ ∃ l, escape l = cs := by
  constructor
  · intro h
    exact ⟨_, h.escape_unescape⟩
  · rintro ⟨l, rfl⟩
    apply clean_escape

theorem Clean.append {l r} (hl : Clean l) (hr : Clean r) : Clean (l ++ r) := by
  obtain ⟨a, rfl⟩ := clean_iff.1 hl
  obtain ⟨b, rfl⟩ := clean_iff.1 hr
  rw [← escape_append]
  apply clean_escape

theorem Clean.not_pending {cs} (h : Clean cs) : pending false cs = false := by
  induction h <;> grind [pending, special]

theorem Clean.head_ne_quote {cs} (h : Clean cs) : cs.head? ≠ some '"' := by
  cases h <;> simp_all [special]

theorem readBody_protect (acc r : List Char) (c : Char) :
    readBody acc false (protect c ++ r) = readBody (acc ++ [c]) false r := by
  by_cases h : special c
  · simp [protect, h, readBody]
  · simp only [protect, h]
    simp_all [special, readBody]

theorem readBody_escape (acc l r : List Char) :
    readBody acc false (escape l ++ '"' :: r) = some (acc ++ l, r) := by
  induction l generalizing acc with
  | nil => simp [escape, readBody]
  | cons c l ih =>
    rw [escape, List.append_assoc, readBody_protect, ih]
    simp

theorem readBody_consumes {acc b cs v r} (h : readBody acc b cs = some (v, r)) :
    v.length + r.length < acc.length + cs.length := by
  fun_induction readBody acc b cs <;> grind

theorem readBody_needs_quote {acc b cs} (h : '"' ∉ cs) : readBody acc b cs = none := by
  fun_induction readBody acc b cs <;> simp_all

theorem readBody_extend {acc b cs v r} (t : List Char) (h : readBody acc b cs = some (v, r)) :
    readBody acc b (cs ++ t) = some (v, r ++ t) := by
  fun_induction readBody acc b cs <;> simp_all [readBody]

theorem literal_length (s : String) :
    (literal s).length = s.length + s.toList.countP special + 2 := by
  rw [literal, String.length_ofList]
  simp [escape_length, String.length_toList]

theorem literal_ne_self (s : String) : literal s ≠ s := by
  intro h
  have := literal_length s
  rw [h] at this
  omega

theorem readLiteral_append (s t : String) : readLiteral (literal s ++ t) = some (s, t) := by
  have : (literal s ++ t).toList = '"' :: (escape s.toList ++ '"' :: t.toList) := by
    simp [literal]
  simp [readLiteral, this, readBody_escape]

theorem readLiteral_literal (s : String) : readLiteral (literal s) = some (s, "") := by
  simpa using readLiteral_append s ""

theorem literal_prefix_free {s t u v : String} (h : literal s ++ u = literal t ++ v) :
    s = t ∧ u = v := by
  simpa [readLiteral_append] using congrArg readLiteral h

theorem literal_injective {s t : String} (h : literal s = literal t) : s = t := by
  have := readLiteral_literal s
  grind [readLiteral_literal]

theorem double_append (q l r) : double q (l ++ r) = double q l ++ double q r := by
  induction l <;> grind [double]

theorem double_reverse (q) (l : List Char) : double q l.reverse = (double q l).reverse := by
  induction l with
  | nil => rfl
  | cons c l ih =>
    rw [List.reverse_cons, double_append, ih]
    by_cases h : c = q <;> simp [double, h]

theorem double_count (q l) : (double q l).count q = 2 * l.count q := by
  fun_induction double q l <;> grind

theorem double_ne_of_odd {q} {m : List Char} (h : m.count q % 2 = 1) (l) : double q l ≠ m := by
  rintro rfl
  rw [double_count] at h
  omega

theorem halve_double (q l) : halve q false (double q l) = l := by
  fun_induction double q l <;> grind [halve]

theorem double_inj {q l r} : double q l = double q r ↔ l = r := by
  refine ⟨fun h => ?_, congrArg _⟩
  simpa [halve_double] using congrArg (halve q false) h

theorem escapeTimes_succ (n cs) : escapeTimes (n + 1) cs = escape (escapeTimes n cs) := by
  induction n generalizing cs with
  | zero => rfl
  | succ n ih => rw [escapeTimes, ih, escapeTimes]

theorem escape_backslashes (n : Nat) :
    escape (List.replicate n '\\') = List.replicate (2 * n) '\\' := by
  induction n with
  | zero => rfl
  | succ n ih => simp [Nat.mul_succ, List.replicate_succ, escape, protect, special, ih]

theorem escapeTimes_backslash (n : Nat) : escapeTimes n ['\\'] = List.replicate (2 ^ n) '\\' := by
  induction n with
  | zero => rfl
  | succ n ih =>
    rw [escapeTimes_succ, ih, escape_backslashes]
    congr 1
    omega

/-! Numerals without a zero digit, as in spreadsheet column names, and tally marks. -/

namespace Sheet

def value : List Nat → Nat
  | [] => 0
  | d :: ds => d + 1 + 26 * value ds

def letters (n : Nat) : List Nat :=
  if n = 0 then [] else (n - 1) % 26 :: letters ((n - 1) / 26)
termination_by n
decreasing_by omega

def bump : List Nat → List Nat
  | [] => [0]
  | d :: ds => if d < 25 then (d + 1) :: ds else 0 :: bump ds

def Legal (ds : List Nat) : Prop := ∀ d ∈ ds, d < 26

def glyph (d : Nat) : Char := Char.ofNat (65 + d)

def rank (c : Char) : Nat := c.toNat - 65

def name (n : Nat) : String := String.ofList ((letters n).reverse.map glyph)

def horner (acc : Nat) : List Char → Nat
  | [] => acc
  | c :: cs => horner (26 * acc + rank c + 1) cs

def number (s : String) : Nat := horner 0 s.toList

def tally (n : Nat) : List Char := List.replicate (n / 5) 'V' ++ List.replicate (n % 5) 'I'

def worth : List Char → Nat
  | [] => 0
  | c :: cs => (if c = 'V' then 5 else 1) + worth cs

theorem legal_nil : Legal [] := by
  simp [Legal]

theorem legal_cons {d ds} : Legal (d :: ds) ↔ d < 26 ∧ Legal ds := by
  simp [Legal]

theorem legal_append {a b} : Legal (a ++ b) ↔ Legal a ∧ Legal b := by
  grind [Legal]

theorem value_eq_zero {ds} : value ds = 0 ↔ ds = [] := by
  cases ds <;> simp [value]

theorem length_le_value (ds : List Nat) : ds.length ≤ value ds := by
  induction ds <;> grind [value]

theorem value_append (a b : List Nat) : value (a ++ b) = value a + 26 ^ a.length * value b := by
  induction a with
  | nil => simp [value]
  | cons d a ih =>
    simp only [List.cons_append, value, ih, List.length_cons]
    grind

theorem value_snoc (a : List Nat) (d : Nat) :
    value (a ++ [d]) = value a + 26 ^ a.length * (d + 1) := by
  simpa [value] using value_append a [d]

theorem value_prefix {a b : List Nat} (h : a <+: b) : value a ≤ value b := by
  obtain ⟨t, rfl⟩ := h
  rw [value_append]
  omega

theorem value_lower (ds : List Nat) : 26 ^ ds.length ≤ 25 * value ds + 1 := by
  induction ds with
  | nil => simp
  | cons d ds ih =>
    rw [List.length_cons, Nat.pow_succ, value]
    omega

theorem value_upper {ds} (h : Legal ds) : 25 * value ds + 26 ≤ 26 ^ (ds.length + 1) := by
  induction ds with
  | nil => simp [value]
  | cons d ds ih =>
    obtain ⟨hd, hs⟩ := legal_cons.1 h
    specialize ih hs
    rw [List.length_cons, Nat.pow_succ, value]
    omega

theorem shorter_smaller {a b} (ha : Legal a) (h : a.length < b.length) : value a < value b := by
  have h1 := value_upper ha
  have h2 := value_lower b
  have h3 : 26 ^ (a.length + 1) ≤ 26 ^ b.length := Nat.pow_le_pow_right (by omega) h
  omega

theorem letters_zero : letters 0 = [] := by
  simp [letters]

theorem letters_succ (n : Nat) : letters (n + 1) = n % 26 :: letters (n / 26) := by
  rw [letters]
  simp

theorem letters_small {n : Nat} (h : n < 26) : letters (n + 1) = [n] := by
  rw [letters_succ, Nat.mod_eq_of_lt h, Nat.div_eq_of_lt h, letters_zero]

theorem legal_letters (n : Nat) : Legal (letters n) := by
  fun_induction letters n with
  | case1 => exact legal_nil
  | case2 n h ih =>
    rw [legal_cons]
    exact ⟨by omega, ih⟩

theorem value_letters (n : Nat) : value (letters n) = n := by
  fun_induction letters n <;> grind [value]

theorem letters_eq_nil {n} : letters n = [] ↔ n = 0 := by
  rw [← value_eq_zero, value_letters]

theorem letters_value {ds} (h : Legal ds) : letters (value ds) = ds := by
  induction ds with
  | nil => exact letters_zero
  | cons d ds ih =>
    rw [legal_cons] at h
    have e : value (d :: ds) = d + 26 * value ds + 1 := by grind [value]
    have q : (d + 26 * value ds) / 26 = value ds := by omega
    rw [e, letters_succ, q, ih h.2]
    congr 1
    omega

theorem value_inj {a b} (ha : Legal a) (hb : Legal b) (h : value a = value b) : a = b := by
  rw [← letters_value ha, h, letters_value hb]

theorem letters_length_mono {m n} (h : m ≤ n) : (letters m).length ≤ (letters n).length := by
  apply Nat.le_of_not_lt
  intro hl
  have := shorter_smaller (legal_letters n) hl
  simp only [value_letters] at this
  omega

theorem legal_bump {ds} (h : Legal ds) : Legal (bump ds) := by
  fun_induction bump ds <;> grind [legal_cons]

theorem value_bump {ds} (h : Legal ds) : value (bump ds) = value ds + 1 := by
  fun_induction bump ds <;> grind [value, legal_cons]

theorem bump_letters (n : Nat) : bump (letters n) = letters (n + 1) := by
  have h := legal_letters n
  apply value_inj (legal_bump h) (legal_letters _)
  simp [value_bump h, value_letters]

theorem bump_carry (k : Nat) (ds) :
    bump (List.replicate k 25 ++ ds) = List.replicate k 0 ++ bump ds := by
  induction k <;> simp_all [List.replicate_succ, bump]

theorem bump_rollover (k : Nat) : bump (List.replicate k 25) = List.replicate (k + 1) 0 := by
  simpa [bump, List.replicate_succ'] using bump_carry k []

theorem length_bump (ds) : (bump ds).length ≤ ds.length + 1 := by
  fun_induction bump ds <;> simp_all

theorem toNat_glyph : ∀ d < 26, (glyph d).toNat = 65 + d := by
  decide

theorem rank_glyph {d} (h : d < 26) : rank (glyph d) = d := by
  rw [rank, toNat_glyph d h]
  omega

theorem glyph_rank {c : Char} (h : 65 ≤ c.toNat) : glyph (rank c) = c := by
  have : 65 + rank c = c.toNat := by grind [rank]
  simp [glyph, this]

theorem map_rank_glyph {ds} (h : Legal ds) : (ds.map glyph).map rank = ds := by
  induction ds <;> simp_all [legal_cons, rank_glyph]

theorem horner_append (acc l r) : horner acc (l ++ r) = horner (horner acc l) r := by
  induction l generalizing acc <;> simp [horner, *]

theorem horner_shift (acc) (cs : List Char) :
    horner acc cs = acc * 26 ^ cs.length + horner 0 cs := by
  induction cs generalizing acc with
  | nil => simp [horner]
  | cons c cs ih =>
    simp only [horner]
    rw [ih, ih (26 * 0 + rank c + 1)]
    grind

theorem horner_reverse (cs : List Char) : horner 0 cs.reverse = value (cs.map rank) := by
  induction cs with
  | nil => rfl
  | cons c cs ih =>
    simp [horner_append, horner, value, ih]
    omega

theorem le_horner (acc cs) : acc + cs.length ≤ horner acc cs := by
  fun_induction horner acc cs <;> grind

theorem number_push (s : String) (c) : number (s.push c) = 26 * number s + rank c + 1 := by
  simp [number, horner_append, horner]

theorem number_append (s t : String) : number (s ++ t) = number s * 26 ^ t.length + number t := by
  unfold number
  rw [String.toList_append, horner_append, horner_shift, String.length_toList]

theorem number_pos {s : String} (h : s ≠ "") : 0 < number s := by
  have h1 : s.length ≤ number s := by
    simpa [number, String.length_toList] using le_horner 0 s.toList
  have h2 : s.length ≠ 0 := by simpa using h
  omega

theorem number_name (n : Nat) : number (name n) = n := by
  rw [number, name, String.toList_ofList, List.map_reverse, horner_reverse]
  rw [map_rank_glyph (legal_letters n), value_letters]

theorem name_inj {m n} : name m = name n ↔ m = n := by
  constructor
  · intro h
    simpa [number_name] using congrArg number h
  · rintro rfl
    rfl

theorem name_succ (n : Nat) : name (n + 1) = (name (n / 26)).push (glyph (n % 26)) := by
  apply String.ext
  simp [name, letters_succ]

theorem name_eq_empty {n} : name n = "" ↔ n = 0 := by
  simp [name, letters_eq_nil]

theorem name_capital {n c} (h : c ∈ (name n).toList) : 65 ≤ c.toNat ∧ c.toNat ≤ 90 := by
  simp [name] at h
  obtain ⟨d, hd, rfl⟩ := h
  have := legal_letters n d hd
  rw [toNat_glyph d this]
  omega

theorem name_length_mono {m n} (h : m ≤ n) : (name m).length ≤ (name n).length := by
  simpa [name] using letters_length_mono h

theorem worth_append (l r) : worth (l ++ r) = worth l + worth r := by
  induction l <;> grind [worth]

theorem worth_count (l : List Char) : worth l = l.length + 4 * l.count 'V' := by
  induction l <;> grind [worth]

theorem worth_tally (n) : worth (tally n) = n := by
  rw [tally, worth_count]
  simp [List.count_replicate]
  omega

theorem tally_add_five (n) : tally (n + 5) = 'V' :: tally n := by
  simp [tally, List.replicate_succ]

theorem tally_stroke {n} (h : n % 5 < 4) : tally (n + 1) = tally n ++ ['I'] := by
  have h1 : (n + 1) / 5 = n / 5 := by omega
  have h2 : (n + 1) % 5 = n % 5 + 1 := by omega
  simp [tally, h1, h2, List.replicate_succ']

theorem tally_shortest (l : List Char) : (tally (worth l)).length ≤ l.length := by
  have := worth_count l
  have : l.count 'V' ≤ l.length := List.count_le_length
  simp only [tally, List.length_append, List.length_replicate]
  omega

end Sheet

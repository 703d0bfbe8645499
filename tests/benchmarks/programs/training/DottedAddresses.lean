/-! Addresses of clauses in a nested contract, and following them down to a subclause. -/

inductive Clause where
  | text (words : Nat)
  | both (first second : Clause)

namespace Clause

def wordsAux : Clause → Nat → Nat
  | text n, acc => n + acc
  | both a b, acc => a.wordsAux (b.wordsAux acc)

def words (c : Clause) : Nat := c.wordsAux 0

def mirrored : Clause → Clause
  | text n => text n
  | both a b => both b.mirrored a.mirrored

def follow : Clause → List Bool → Option Clause
  | c, [] => some c
  | text _, _ :: _ => none
  | both a _, false :: p => a.follow p
  | both _ b, true :: p => b.follow p

def amend (new : Clause) : Clause → List Bool → Clause
  | _, [] => new
  | text n, _ :: _ => text n
  | both a b, false :: p => both (amend new a p) b
  | both a b, true :: p => both a (amend new b p)

inductive Cites : Clause → List Bool → Clause → Prop
  | here (c : Clause) : Cites c [] c
  | first {a p d} (b : Clause) : Cites a p d → Cites (both a b) (false :: p) d
  | second {b p d} (a : Clause) : Cites b p d → Cites (both a b) (true :: p) d

def Within (d c : Clause) : Prop := ∃ p, Cites c p d

variable {a b c d e : Clause} {p q : List Bool}

theorem wordsAux_add (c : Clause) (m n) : c.wordsAux (m + n) = c.wordsAux m + n := by
  induction c generalizing m <;> simp [wordsAux, Nat.add_assoc, *]

theorem wordsAux_eq (c : Clause) (n) : c.wordsAux n = c.words + n := by
  simpa [words] using c.wordsAux_add 0 n

theorem words_both (a b) : (both a b).words = a.words + b.words := by
  rw [words, wordsAux, ← words, wordsAux_eq]

theorem words_mirrored (c : Clause) : c.mirrored.words = c.words := by
  induction c <;> grind [mirrored, words_both]

@[simp] theorem mirrored_mirrored (c : Clause) : c.mirrored.mirrored = c := by
  induction c <;> simp [mirrored, *]

theorem mirrored_inj (h : a.mirrored = b.mirrored) : a = b := by
  simpa using congrArg mirrored h

theorem follow_append (c : Clause) (p q) : c.follow (p ++ q) = (c.follow p).bind (·.follow q) := by
  fun_induction follow c p <;> simp_all [follow]

theorem follow_none_append (h : c.follow p = none) (q) : c.follow (p ++ q) = none := by
  rw [follow_append, h, Option.bind_none]

theorem Cites.follow_eq (h : Cites c p d) : c.follow p = some d := by
  induction h <;> simp_all [follow]

theorem cites_of_follow (h : c.follow p = some d) : Cites c p d := by
  fun_induction follow c p <;> grind [Cites]

theorem cites_iff : Cites c p d ↔ c.follow p = some d := by
  exact ⟨Cites.follow_eq, cites_of_follow⟩

theorem cites_append : Cites c (p ++ q) e ↔ ∃ d, Cites c p d ∧ Cites d q e := by
  simp only [cites_iff, follow_append, Option.bind_eq_some_iff]

theorem Cites.unique (h : Cites c p d) (k : Cites c p e) : d = e := by
  simpa [h.follow_eq] using k.follow_eq

theorem Cites.eq_of_nil (h : Cites c [] d) : c = d := by
  exact (here c).unique h

theorem Cites.trans (h : Cites c p d) (k : Cites d q e) : Cites c (p ++ q) e := by
  rw [cites_append]
  exact ⟨d, h, k⟩

theorem Cites.into_first (h : Cites c p (both a b)) : Cites c (p ++ [false]) a := by
  exact h.trans ((here a).first b)

theorem Cites.into_second (h : Cites c p (both a b)) : Cites c (p ++ [true]) b := by
  apply h.trans
  repeat constructor

theorem Cites.relative (h : Cites c (p ++ q) e) (k : Cites c p d) : Cites d q e := by
  obtain ⟨m, h1, h2⟩ := cites_append.mp h
  rwa [k.unique h1]

theorem Cites.of_text {n} (h : Cites (text n) p d) : p = [] := by
  cases h
  rfl

theorem Cites.text_maximal {n} (h : Cites c p (text n)) (k : Cites c q d) (i : p <+: q) :
    p = q := by
  obtain ⟨r, rfl⟩ := i
  simpa using (k.relative h).of_text

theorem Cites.mirror (h : Cites c p d) : Cites c.mirrored (p.map (!·)) d.mirrored := by
  induction h with
  | here => constructor
  | first b _ ih => exact ih.second _
  | second a _ ih => exact ih.first _

theorem Cites.of_mirror (h : Cites c.mirrored p d.mirrored) : Cites c (p.map (!·)) d := by
  simpa using h.mirror

theorem Cites.size_le (h : Cites c p d) : sizeOf d + p.length ≤ sizeOf c := by
  induction h <;> simp <;> omega

theorem Cites.self (h : Cites c p c) : p = [] := by
  have := h.size_le
  apply List.eq_nil_of_length_eq_zero
  omega

theorem Cites.amended (h : Cites c p d) (e) : Cites (amend e c p) p e := by
  induction h <;> simp only [amend] <;> constructor <;> assumption

theorem Cites.amend_append (h : Cites c p d) (e q) :
    amend e c (p ++ q) = amend (amend e d q) c p := by
  induction h <;> simp_all [amend]

theorem Cites.amend_self (h : Cites c p d) : amend d c p = c := by
  induction h <;> simp_all [amend]

theorem Cites.words_amend (h : Cites c p d) (e) :
    (amend e c p).words + d.words = c.words + e.words := by
  induction h <;> grind [amend, words_both]

theorem Cites.words_strike (h : Cites c p d) : (amend (text 0) c p).words + d.words = c.words := by
  exact h.words_amend (text 0)

theorem Cites.words_le (h : Cites c p d) : d.words ≤ c.words := by
  rw [← h.words_strike]
  omega

theorem Cites.words_same (h : Cites c p d) (w : e.words = d.words) :
    (amend e c p).words = c.words := by
  simpa [w] using h.words_amend e

theorem Cites.follow_amend (h : Cites c p d) (e q) :
    (amend e c p).follow (p ++ q) = e.follow q := by
  simp [follow_append, (h.amended e).follow_eq]

theorem Cites.amend_inj (h : Cites c p d) (k : amend a c p = amend b c p) : a = b := by
  apply (h.amended a).unique
  rw [k]
  exact h.amended b

theorem Cites.amend_eq_self (h : Cites c p d) : amend e c p = c ↔ e = d := by
  constructor
  · intro k
    exact h.amend_inj (k.trans h.amend_self.symm)
  · rintro rfl
    exact h.amend_self

theorem amend_amend (a b c p) : amend a (amend b c p) p = amend a c p := by
  fun_induction amend b c p <;> simp_all [amend]

theorem Cites.repeal (h : Cites c p d) (e) : amend d (amend e c p) p = c := by
  rw [amend_amend, h.amend_self]

theorem Cites.within (h : Cites c p d) : d.Within c := by
  exact ⟨p, h⟩

theorem Within.refl (c : Clause) : c.Within c := by
  exact (Cites.here c).within

theorem Within.trans (h : a.Within b) (k : b.Within c) : a.Within c := by
  obtain ⟨p, h⟩ := h
  obtain ⟨q, k⟩ := k
  exact (k.trans h).within

theorem Within.antisymm (h : a.Within b) (k : b.Within a) : a = b := by
  obtain ⟨p, h⟩ := h
  obtain ⟨q, k⟩ := k
  obtain ⟨rfl, -⟩ := List.append_eq_nil_iff.mp (k.trans h).self
  exact k.eq_of_nil

theorem Within.words_le (h : a.Within b) : a.words ≤ b.words := by
  obtain ⟨p, h⟩ := h
  exact h.words_le

theorem Within.blank (h : a.Within b) (z : b.words = 0) : a.words = 0 := by
  simpa [z] using h.words_le

theorem Within.mirror (h : a.Within b) : a.mirrored.Within b.mirrored := by
  obtain ⟨p, h⟩ := h
  exact h.mirror.within

theorem within_mirrored_iff : a.mirrored.Within b.mirrored ↔ a.Within b := by
  refine ⟨fun h => ?_, Within.mirror⟩
  simpa using h.mirror

theorem Within.eq_text {n} (h : a.Within (text n)) : a = text n := by
  obtain ⟨p, h⟩ := h
  obtain rfl := h.of_text
  rw [h.eq_of_nil]

end Clause

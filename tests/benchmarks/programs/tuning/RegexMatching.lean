/-! Regular expressions over numbers: matching, nullability and reversal. -/

inductive Re where
  | void | eps | sym (c : Nat) | alt (r s : Re) | cat (r s : Re) | rep (r : Re)

namespace Re

inductive Accepts : Re → List Nat → Prop where
  | eps : Accepts eps []
  | sym (c) : Accepts (sym c) [c]
  | altL {r s w} : Accepts r w → Accepts (alt r s) w
  | altR {r s w} : Accepts s w → Accepts (alt r s) w
  | cat {r s u v} : Accepts r u → Accepts s v → Accepts (cat r s) (u ++ v)
  | stop {r} : Accepts (rep r) []
  | again {r u v} : Accepts r u → Accepts (rep r) v → Accepts (rep r) (u ++ v)

def nullable : Re → Bool
  | void | sym _ => false
  | eps | rep _ => true
  | alt r s => r.nullable || s.nullable
  | cat r s => r.nullable && s.nullable

def letters : Re → List Nat
  | void | eps => []
  | sym c => [c]
  | alt r s | cat r s => r.letters ++ s.letters
  | rep r => r.letters

def rev : Re → Re
  | alt r s => alt r.rev s.rev
  | cat r s => cat s.rev r.rev
  | rep r => rep r.rev
  | r => r

def word : List Nat → Re
  | [] => eps
  | c :: w => cat (sym c) (word w)

@[simp] theorem not_void (w) : ¬ Accepts void w := by
  intro h
  cases h

theorem eps_iff (w) : Accepts eps w ↔ w = [] := by
  grind [Accepts]

theorem sym_iff (c w) : Accepts (sym c) w ↔ w = [c] := by
  constructor
  · intro h
    cases h
    rfl
  · rintro rfl
    constructor

theorem alt_iff (r s w) : Accepts (alt r s) w ↔ Accepts r w ∨ Accepts s w := by
  constructor
  · intro h
    cases h <;> simp_all
  · rintro (h | h)
    · exact .altL h
    · exact .altR h

theorem cat_iff (r s w) : Accepts (cat r s) w ↔ ∃ u v, w = u ++ v ∧ Accepts r u ∧ Accepts s v := by
  constructor
  · intro h
    cases h with
    | cat h1 h2 => exact ⟨_, _, rfl, h1, h2⟩
  · rintro ⟨u, v, rfl, h1, h2⟩
    exact .cat h1 h2

theorem alt_void (r w) : Accepts (alt r void) w ↔ Accepts r w := by
  simp [alt_iff]

theorem void_cat (r w) : ¬ Accepts (cat void r) w := by
  simp [cat_iff]

theorem cat_alt (r s t w) : Accepts (cat r (alt s t)) w ↔ Accepts (alt (cat r s) (cat r t)) w := by
  simp only [cat_iff, alt_iff]
  grind

theorem rep_once {r w} (h : Accepts r w) : Accepts (rep r) w := by
  simpa using Accepts.again h .stop

theorem rep_append {r u v} (hu : Accepts (rep r) u) (hv : Accepts (rep r) v) : Accepts (rep r) (u ++ v) := by
  generalize he : rep r = e at hu
  induction hu with
  | stop => simpa [he] using hv
  | again h1 _ _ ih =>
    rw [List.append_assoc]
    exact .again h1 (ih he)
  | _ => contradiction

theorem rep_flatten {r} (ws : List (List Nat)) (h : ∀ w ∈ ws, Accepts r w) : Accepts (rep r) ws.flatten := by
  induction ws with
  | nil => exact .stop
  | cons w ws ih =>
    simp at h
    exact .again h.1 (ih h.2)

theorem nullable_sound {r : Re} (h : r.nullable = true) : Accepts r [] := by
  induction r with
  | void => contradiction
  | eps => constructor
  | sym c => contradiction
  | alt r s ihr ihs => grind [nullable, alt_iff]
  | cat r s ihr ihs =>
    simp [nullable] at h
    exact .cat (ihr h.1) (ihs h.2)
  | rep r _ => exact .stop

theorem nullable_complete {r w} (h : Accepts r w) (hw : w = []) : r.nullable = true := by
  induction h <;> simp_all [nullable]

theorem mem_letters {r w c} (h : Accepts r w) (hc : c ∈ w) : c ∈ r.letters := by
  induction h <;> grind [letters]

theorem rev_rev (r : Re) : r.rev.rev = r := by
  induction r <;> simp_all [rev]

theorem nullable_rev (r : Re) : r.rev.nullable = r.nullable := by
  induction r <;> grind [rev, nullable]

theorem accepts_rev {r w} (h : Accepts r w) : Accepts r.rev w.reverse := by
  induction h with
  | eps => exact .eps
  | sym c => exact .sym c
  | altL _ ih => exact .altL ih
  | altR _ ih => exact .altR ih
  | cat _ _ ih1 ih2 =>
    rw [List.reverse_append]
    exact .cat ih2 ih1
  | stop => exact .stop
  | again _ _ ih1 ih2 =>
    rw [List.reverse_append]
    exact rep_append ih2 (rep_once ih1)

theorem word_accepts (w) : Accepts (word w) w := by
  induction w with
  | nil => exact .eps
  | cons c w ih => exact .cat (.sym c) ih

theorem letters_word (w) : (word w).letters = w := by
  induction w <;> simp_all [word, letters]

theorem word_only {u v} (h : Accepts (word u) v) : v = u := by
  induction u generalizing v with
  | nil => simpa [word, eps_iff] using h
  | cons c u ih =>
    simp only [word, cat_iff, sym_iff] at h
    grind

end Re

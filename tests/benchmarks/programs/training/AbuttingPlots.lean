/-! Plots of land along a road that abut one another and so pave a stretch of it. -/

structure Plot where
  west : Nat
  frontage : Nat

def Plot.east (p : Plot) : Nat := p.west + p.frontage
def Plot.move (k : Nat) (p : Plot) : Plot := ⟨p.west + k, p.frontage⟩

def survey.go (at' : Nat) : List Nat → List Plot
  | [] => []
  | w :: ws => ⟨at', w⟩ :: go (at' + w) ws

def survey (ws : List Nat) : List Plot := survey.go 0 ws
def frontages (ps : List Plot) : List Nat := ps.map (·.frontage)

inductive Paves : Nat → List Plot → Nat → Prop
  | nil (a) : Paves a [] a
  | cons {p ps b} : Paves p.east ps b → Paves p.west (p :: ps) b

variable {a b c x : Nat} {p q : Plot} {ps qs rs : List Plot}

theorem Plot.west_le_east (p : Plot) : p.west ≤ p.east := by
  simp [Plot.east]

theorem paves_nil : Paves a [] b ↔ a = b := by
  constructor
  · rintro ⟨⟩
    rfl
  · rintro rfl
    constructor

theorem paves_cons : Paves a (p :: ps) b ↔ a = p.west ∧ Paves p.east ps b := by
  constructor
  · intro h
    cases h with
    | cons h => exact ⟨rfl, h⟩
  · rintro ⟨rfl, h⟩
    exact h.cons

theorem paves_singleton : Paves a [p] b ↔ a = p.west ∧ p.east = b := by
  rw [paves_cons, paves_nil]

theorem paves_append : Paves a (ps ++ qs) c ↔ ∃ b, Paves a ps b ∧ Paves b qs c := by
  induction ps generalizing a <;> simp [paves_nil, paves_cons, and_assoc, *]

theorem paves_concat : Paves a (ps ++ [p]) c ↔ Paves a ps p.west ∧ p.east = c := by
  simp only [paves_append, paves_singleton]
  grind

theorem survey.frontages_go (a ws) : frontages (survey.go a ws) = ws := by
  induction ws generalizing a <;> simp_all [survey.go, frontages]

theorem frontages_survey (ws) : frontages (survey ws) = ws := by
  rw [survey, survey.frontages_go]

theorem length_survey (ws) : (survey ws).length = ws.length := by
  simpa [frontages] using congrArg List.length (frontages_survey ws)

theorem survey_eq_nil {ws} : survey ws = [] ↔ ws = [] := by
  rw [← List.length_eq_zero_iff, length_survey, List.length_eq_zero_iff]

theorem survey_inj {vs ws} (h : survey vs = survey ws) : vs = ws := by
  simpa only [frontages_survey] using congrArg frontages h

theorem survey.go_add (a k ws) : survey.go (a + k) ws = (survey.go a ws).map (Plot.move k) := by
  induction ws generalizing a with
  | nil => rfl
  | cons w ws ih => simp [survey.go, Plot.move, ← ih, Nat.add_right_comm]

theorem survey.go_eq (k ws) : survey.go k ws = (survey ws).map (Plot.move k) := by
  simpa [survey] using survey.go_add 0 k ws

theorem survey_cons (w ws) : survey (w :: ws) = ⟨0, w⟩ :: (survey ws).map (Plot.move w) := by
  rw [survey, survey.go, Nat.zero_add, survey.go_eq]

theorem survey.go_append (a vs ws) :
    survey.go a (vs ++ ws) = survey.go a vs ++ survey.go (a + vs.sum) ws := by
  induction vs generalizing a <;> simp [survey.go, Nat.add_assoc, *]

theorem survey_append (vs ws) : survey (vs ++ ws) = survey vs ++ survey.go vs.sum ws := by
  simpa [survey] using survey.go_append 0 vs ws

theorem survey_concat (vs w) : survey (vs ++ [w]) = survey vs ++ [⟨vs.sum, w⟩] := by
  simpa [survey.go] using survey_append vs [w]

theorem survey_prefix {vs ws} (h : vs <+: ws) : survey vs <+: survey ws := by
  obtain ⟨t, rfl⟩ := h
  simp [survey_append]

theorem survey.paves_go (a ws) : Paves a (survey.go a ws) (a + ws.sum) := by
  induction ws generalizing a with
  | nil => exact .nil a
  | cons w ws ih => simpa [survey.go, paves_cons, Plot.east, Nat.add_assoc] using ih (a + w)

theorem paves_survey (ws) : Paves 0 (survey ws) ws.sum := by
  simpa [survey] using survey.paves_go 0 ws

namespace Paves

theorem head (h : Paves a (p :: ps) b) : a = p.west := by
  exact (paves_cons.mp h).1

theorem tail (h : Paves a (p :: ps) b) : Paves p.east ps b := by
  exact (paves_cons.mp h).2

theorem adjacent (h : Paves a (p :: q :: ps) b) : p.east = q.west := by
  exact h.tail.head

theorem append (h : Paves a ps b) (k : Paves b qs c) : Paves a (ps ++ qs) c := by
  rw [paves_append]
  exact ⟨b, h, k⟩

theorem total (h : Paves a ps b) : b = a + (frontages ps).sum := by
  induction h <;> grind [frontages, Plot.east]

theorem total_zero (h : Paves 0 ps b) : (frontages ps).sum = b := by
  simpa using h.total.symm

theorem le (h : Paves a ps b) : a ≤ b := by
  have := h.total
  omega

theorem end_unique (h : Paves a ps b) (k : Paves a ps c) : b = c := by
  rw [h.total, k.total]

theorem start_unique (h : Paves a ps c) (k : Paves b ps c) : a = b := by
  have := h.total
  have := k.total
  omega

theorem drop_left (h : Paves a (ps ++ qs) c) (k : Paves a ps b) : Paves b qs c := by
  obtain ⟨m, h1, h2⟩ := paves_append.mp h
  rwa [k.end_unique h1]

theorem drop_right (h : Paves a (ps ++ qs) c) (k : Paves b qs c) : Paves a ps b := by
  obtain ⟨m, h1, h2⟩ := paves_append.mp h
  rwa [k.start_unique h2]

theorem around (h : Paves a (ps ++ p :: qs) b) : Paves a ps p.west ∧ Paves p.east qs b := by
  obtain ⟨m, h1, h2⟩ := paves_append.mp h
  obtain rfl := h2.head
  exact ⟨h1, h2.tail⟩

theorem le_west (h : Paves a ps b) (m : p ∈ ps) : a ≤ p.west := by
  obtain ⟨l, r, rfl⟩ := List.append_of_mem m
  exact h.around.1.le

theorem east_le (h : Paves a ps b) (m : p ∈ ps) : p.east ≤ b := by
  obtain ⟨l, r, rfl⟩ := List.append_of_mem m
  exact h.around.2.le

theorem frontage_le (h : Paves a ps b) (m : p ∈ ps) : p.frontage ≤ b - a := by
  have := h.le_west m
  have := h.east_le m
  grind [Plot.east]

theorem frontage_zero (h : Paves a ps a) (m : p ∈ ps) : p.frontage = 0 := by
  simpa using h.frontage_le m

theorem before (h : Paves a (ps ++ qs) b) (hp : p ∈ ps) (hq : q ∈ qs) : p.east ≤ q.west := by
  obtain ⟨m, h1, h2⟩ := paves_append.mp h
  exact Nat.le_trans (h1.east_le hp) (h2.le_west hq)

theorem pairwise (h : Paves a ps b) : ps.Pairwise fun p q => p.east ≤ q.west := by
  induction h with
  | nil => constructor
  | cons h ih => exact .cons (fun _ => h.le_west) ih

theorem covers (h : Paves a ps b) (l : a ≤ x) (u : x < b) : ∃ p ∈ ps, p.west ≤ x ∧ x < p.east := by
  induction h <;> grind

theorem eq_go (h : Paves a ps b) : survey.go a (frontages ps) = ps := by
  induction h <;> simp_all [frontages, survey.go, Plot.east]

theorem eq_survey (h : Paves 0 ps b) : survey (frontages ps) = ps := by
  exact h.eq_go

theorem ext (h : Paves a ps b) (k : Paves a qs c) (e : frontages ps = frontages qs) : ps = qs := by
  rw [← h.eq_go, e, k.eq_go]

theorem move (h : Paves a ps b) (k) : Paves (a + k) (ps.map (Plot.move k)) (b + k) := by
  induction h <;> grind [paves_nil, paves_cons, Plot.move, Plot.east]

theorem chain (h : Paves 0 ps b) (k : Paves 0 qs c) :
    Paves 0 (ps ++ qs.map (Plot.move b)) (c + b) := by
  apply h.append
  simpa using k.move b

end Paves

theorem survey_east_le {ws} (m : p ∈ survey ws) : p.east ≤ ws.sum := by
  exact (paves_survey ws).east_le m

theorem survey_covers {ws : List Nat} (h : x < ws.sum) :
    ∃ p ∈ survey ws, p.west ≤ x ∧ x < p.east := by
  exact (paves_survey ws).covers (Nat.zero_le x) h

theorem paves_zero_iff : Paves 0 ps b ↔ ∃ ws, survey ws = ps ∧ ws.sum = b := by
  constructor
  · intro h
    exact ⟨_, h.eq_survey, h.total_zero⟩
  · rintro ⟨ws, rfl, rfl⟩
    apply paves_survey

/-! Identification keys of yes-or-no questions: answers, shortcuts, refinement and pruning. -/

inductive Guide (α : Type) where
  | name (a : α)
  | ask (q : Nat) (y n : Guide α)

namespace Guide

variable {α β γ : Type}

def identify (o : Nat → Bool) : Guide α → α
  | name a => a
  | ask q y n => if o q then identify o y else identify o n

def species : Guide α → List α
  | name a => [a]
  | ask _ y n => species y ++ species n

def asks (k : Nat) : Guide α → Bool
  | name _ => false
  | ask q y n => q == k || asks k y || asks k n

def trail (o : Nat → Bool) : Guide α → List Nat
  | name _ => []
  | ask q y n => q :: if o q then trail o y else trail o n

def narrow (f : α → Guide β) : Guide α → Guide β
  | name a => f a
  | ask q y n => ask q (narrow f y) (narrow f n)

def given (k : Nat) (v : Bool) : Guide α → Guide α
  | name a => name a
  | ask q y n =>
    if q = k then (if v then given k v y else given k v n) else ask q (given k v y) (given k v n)

def edit : Guide α → Guide α
  | name a => name a
  | ask q y n => ask q (given q true (edit y)) (given q false (edit n))

inductive Leads (o : Nat → Bool) : Guide α → α → Prop where
  | found (a) : Leads o (name a) a
  | onYes {q y n a} : o q = true → Leads o y a → Leads o (ask q y n) a
  | onNo {q y n a} : o q = false → Leads o n a → Leads o (ask q y n) a

inductive Terse : Guide α → Prop where
  | leaf (a) : Terse (name a)
  | node {q y n} : asks q y = false → asks q n = false → Terse y → Terse n → Terse (ask q y n)

variable {g y n : Guide α} {o p : Nat → Bool} {k q : Nat} {v : Bool} {a b : α}

theorem identify_mem (o) (g : Guide α) : identify o g ∈ species g := by
  induction g <;> grind [identify, species]

theorem species_ne_nil : species g ≠ [] := by
  apply List.ne_nil_of_mem
  exact identify_mem (fun _ => true) g

theorem lone_species (h : species g = [a]) : identify o g = a := by
  simpa [h] using identify_mem o g

theorem trail_asks (h : k ∈ trail o g) : asks k g := by
  induction g <;> grind [trail, asks]

theorem trail_short (g : Guide α) : (trail o g).length < (species g).length := by
  induction g <;> grind [trail, species]

theorem same_trail (h : ∀ k ∈ trail o g, o k = p k) : trail p g = trail o g := by
  induction g <;> grind [trail]

theorem same_answer (h : ∀ k ∈ trail o g, o k = p k) : identify p g = identify o g := by
  induction g <;> grind [trail, identify]

theorem same_asked (h : ∀ k, asks k g → o k = p k) : identify p g = identify o g := by
  apply same_answer
  intro k hk
  exact h k (trail_asks hk)

theorem telling_question (h : identify p g ≠ identify o g) : ∃ k ∈ trail o g, o k ≠ p k := by
  have := same_answer (o := o) (p := p) (g := g)
  grind

theorem unasked (h : asks k g = false) :
    identify (fun j => if j = k then v else o j) g = identify o g := by
  apply same_asked
  grind

theorem narrow_name : narrow name g = g := by
  induction g <;> simp_all [narrow]

theorem narrow_narrow (f : α → Guide β) (e : β → Guide γ) :
    narrow e (narrow f g) = narrow (fun a => narrow e (f a)) g := by
  induction g <;> simp_all [narrow]

theorem identify_narrow (f : α → Guide β) :
    identify o (narrow f g) = identify o (f (identify o g)) := by
  induction g <;> grind [narrow, identify]

theorem species_narrow (f : α → Guide β) :
    species (narrow f g) = (species g).flatMap fun a => species (f a) := by
  induction g <;> simp_all [narrow, species]

theorem trail_narrow (f : α → Guide β) :
    trail o (narrow f g) = trail o g ++ trail o (f (identify o g)) := by
  induction g <;> grind [narrow, identify, trail]

theorem narrow_congr {f e : α → Guide β} (h : ∀ a ∈ species g, f a = e a) :
    narrow f g = narrow e g := by
  induction g <;> grind [narrow, species]

theorem narrow_idle {f} (h : ∀ a ∈ species g, f a = name a) : narrow f g = g := by
  rw [narrow_congr h]
  exact narrow_name

theorem can_rename (f : α → β) (g) : ∃ e, ∀ o, identify o e = f (identify o g) := by
  exists narrow (fun a => name (f a)) g
  simp [identify_narrow, identify]

theorem can_pair (g : Guide α) (e : Guide β) :
    ∃ r, ∀ o, identify o r = (identify o g, identify o e) := by
  exists narrow (fun a => narrow (fun b => name (a, b)) e) g
  simp [identify_narrow, identify]

theorem identify_given (h : o k = v) : identify o (given k v g) = identify o g := by
  fun_induction given k v g <;> grind [identify]

theorem asks_given (k v) (g : Guide α) : asks k (given k v g) = false := by
  induction g <;> grind [given, asks]

theorem given_keeps_silent (h : asks q g = false) : asks q (given k v g) = false := by
  induction g <;> grind [given, asks]

theorem given_unasked (h : asks k g = false) : given k v g = g := by
  induction g <;> simp_all [given, asks]

theorem given_twice (w) : given k w (given k v g) = given k v g := by
  apply given_unasked
  apply asks_given

theorem species_given (h : a ∈ species (given k v g)) : a ∈ species g := by
  induction g <;> grind [given, species]

theorem ask_first (k) : identify o (ask k (given k true g) (given k false g)) = identify o g := by
  rw [identify]
  split <;> apply identify_given <;> simp_all

theorem identify_edit : identify o (edit g) = identify o g := by
  induction g with
  | name a => rfl
  | ask q y n i j => cases h : o q <;> simp [edit, identify, h, identify_given h, i, j]

theorem species_edit (h : a ∈ species (edit g)) : a ∈ species g := by
  induction g <;> grind [edit, species, → species_given]

theorem terse_given (h : Terse g) : Terse (given k v g) := by
  induction h with
  | leaf a => constructor
  | node hy hn _ _ i j =>
    rw [given]
    split
    · split <;> assumption
    · exact .node (given_keeps_silent hy) (given_keeps_silent hn) i j

theorem terse_edit (g : Guide α) : Terse (edit g) := by
  induction g with
  | name a => constructor
  | ask q y n i j => exact .node (asks_given ..) (asks_given ..) (terse_given i) (terse_given j)

theorem Terse.edit_eq (h : Terse g) : edit g = g := by
  induction h <;> simp_all [edit, given_unasked]

theorem edit_edit : edit (edit g) = edit g := by
  exact (terse_edit g).edit_eq

theorem terse_iff : Terse g ↔ edit g = g := by
  refine ⟨Terse.edit_eq, fun h => ?_⟩
  rw [← h]
  apply terse_edit

theorem terse_version (g : Guide α) : ∃ e, Terse e ∧ ∀ o, identify o e = identify o g := by
  refine ⟨edit g, terse_edit g, ?_⟩
  simp [identify_edit]

theorem Terse.nodup (h : Terse g) : (trail o g).Nodup := by
  induction h <;> grind [trail, → trail_asks]

theorem terse_swap (h : Terse (ask q y n)) : Terse (ask q n y) := by
  cases h
  constructor <;> assumption

theorem repeat_not_terse : ¬ Terse (ask q (ask q g y) n) := by
  intro h
  cases h
  simp_all [asks]

theorem Terse.attains (h : Terse g) (m : a ∈ species g) : ∃ o, identify o g = a := by
  induction h with
  | leaf b => exact ⟨fun _ => true, by simp_all [species, identify]⟩
  | @node q y n hy hn _ _ i j =>
    rcases List.mem_append.mp m with m | m
    · obtain ⟨o, e⟩ := i m
      exists fun j => if j = q then true else o j
      rw [identify, unasked hy]
      simpa
    · obtain ⟨o, e⟩ := j m
      exists fun j => if j = q then false else o j
      rw [identify, unasked hn]
      simpa

theorem possible_iff : (∃ o, identify o g = a) ↔ a ∈ species (edit g) := by
  constructor
  · rintro ⟨o, rfl⟩
    rw [← identify_edit]
    apply identify_mem
  · intro h
    simpa [identify_edit] using (terse_edit g).attains h

theorem Leads.identified (h : Leads o g a) : identify o g = a := by
  induction h <;> simp_all [identify]

theorem leads_identify (o) (g : Guide α) : Leads o g (identify o g) := by
  fun_induction identify o g with
  | case1 a => constructor
  | case2 q y n h ih => exact .onYes h ih
  | case3 q y n h ih => exact .onNo (by simpa using h) ih

theorem leads_iff : Leads o g a ↔ identify o g = a := by
  refine ⟨Leads.identified, ?_⟩
  rintro rfl
  apply leads_identify

theorem leads_unique (h : Leads o g a) (e : Leads o g b) : a = b := by
  rw [← h.identified, e.identified]

theorem leads_narrow {f : α → Guide β} {c} :
    Leads o (narrow f g) c ↔ ∃ a, Leads o g a ∧ Leads o (f a) c := by
  simp [leads_iff, identify_narrow]

theorem leads_listed (h : Leads o g a) : a ∈ species g := by
  rw [← h.identified]
  apply identify_mem

end Guide

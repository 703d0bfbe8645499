/-! Leaf-labelled trees: traversals with accumulators and stacks, diameters and a postfix codec. -/

inductive Twig where
  | bud (n : Nat)
  | fork (l r : Twig)

namespace Twig

def fringe : Twig → List Nat
  | bud n => [n]
  | fork l r => l.fringe ++ r.fringe

def fringeOnto : Twig → List Nat → List Nat
  | bud n, acc => n :: acc
  | fork l r, acc => l.fringeOnto (r.fringeOnto acc)

def bulk : Twig → Nat
  | bud _ => 1
  | fork l r => l.bulk + r.bulk + 1

def tallness : Twig → Nat
  | bud _ => 0
  | fork l r => max l.tallness r.tallness + 1

def diameter : Twig → Nat
  | bud _ => 0
  | fork l r => max (l.tallness + r.tallness + 2) (max l.diameter r.diameter)

def survey : Twig → Nat × Nat
  | bud _ => (0, 0)
  | fork l r =>
    (max l.survey.1 r.survey.1 + 1, max (l.survey.1 + r.survey.1 + 2) (max l.survey.2 r.survey.2))

def drain : Nat → List Twig → Nat → Option Nat
  | _, [], s => some s
  | 0, _ :: _, _ => none
  | f + 1, bud n :: ts, s => drain f ts (s + n)
  | f + 1, fork l r :: ts, s => drain f (l :: r :: ts) s

def emitPost : Twig → List (Option Nat)
  | bud n => [some n]
  | fork l r => l.emitPost ++ r.emitPost ++ [none]

def absorbPost : List (Option Nat) → List Twig → Option (List Twig)
  | [], st => some st
  | some n :: ks, st => absorbPost ks (bud n :: st)
  | none :: ks, r :: l :: st => absorbPost ks (fork l r :: st)
  | none :: _, _ => none

def stamp : Twig → Nat → Twig
  | bud _, k => bud k
  | fork l r, k => fork (l.stamp k) (r.stamp (k + l.fringe.length))

def codeCost : Twig → Nat → Nat
  | bud n, d => d * n
  | fork l r, d => l.codeCost (d + 1) + r.codeCost (d + 1)

def joinCost : Twig → Nat
  | bud _ => 0
  | fork l r => l.joinCost + r.joinCost + l.fringe.sum + r.fringe.sum

theorem fringe_ne_nil (t : Twig) : t.fringe ≠ [] := by
  induction t <;> simp [fringe, *]

theorem fringeOnto_nil (t : Twig) : t.fringeOnto [] = t.fringe := by
  suffices h : ∀ acc, t.fringeOnto acc = t.fringe ++ acc by simp [h]
  induction t <;> simp [fringeOnto, fringe, *]

theorem bulk_eq (t : Twig) : t.bulk + 1 = 2 * t.fringe.length := by
  induction t <;> grind [bulk, fringe]

theorem bulk_odd (t : Twig) : t.bulk % 2 = 1 := by
  have := t.bulk_eq
  omega

theorem tallness_lt (t : Twig) : t.tallness < t.fringe.length := by
  induction t <;> grind [tallness, fringe]

theorem fringe_le_pow (t : Twig) : t.fringe.length ≤ 2 ^ t.tallness := by
  suffices h : ∀ d, t.tallness ≤ d → t.fringe.length ≤ 2 ^ d from h _ (Nat.le_refl _)
  induction t with
  | bud n => simp [fringe, Nat.one_le_two_pow]
  | fork l r ihl ihr =>
    rintro (_ | d) hd
    · simp [tallness] at hd
    · specialize ihl d
      specialize ihr d
      grind [tallness, fringe]

theorem survey_eq (t : Twig) : t.survey = (t.tallness, t.diameter) := by
  induction t <;> simp [survey, tallness, diameter, *]

theorem tallness_le_diameter (t : Twig) : t.tallness ≤ t.diameter := by
  cases t <;> grind [tallness, diameter]

theorem diameter_le (t : Twig) : t.diameter ≤ 2 * t.tallness := by
  induction t <;> grind [tallness, diameter]

theorem diameter_le_fringe (t : Twig) : t.diameter ≤ t.fringe.length := by
  induction t with
  | bud n => simp [diameter]
  | fork l r ihl ihr =>
    have := l.tallness_lt
    have := r.tallness_lt
    grind [diameter, fringe]

theorem survey_bound (t : Twig) : t.survey.2 ≤ 2 * t.survey.1 := by
  rw [survey_eq]
  exact t.diameter_le

theorem diameter_zero {t : Twig} (h : t.diameter = 0) : ∃ n, t = bud n := by
  cases t with
  | bud n => exact ⟨n, rfl⟩
  | fork l r => grind [diameter]

theorem drain_sound {f s v : Nat} {ts : List Twig} (h : drain f ts s = some v) :
    v = s + (ts.map (·.fringe.sum)).sum := by
  fun_induction drain f ts s <;> grind [fringe]

theorem drain_total {f : Nat} {ts : List Twig} (s : Nat) (h : (ts.map bulk).sum ≤ f) :
    (drain f ts s).isSome := by
  fun_induction drain f ts s <;> grind [bulk, bulk_odd]

theorem drain_correct (t : Twig) : drain t.bulk [t] 0 = some t.fringe.sum := by
  have h := @drain_total t.bulk [t] 0 (by simp)
  obtain ⟨v, hv⟩ := Option.isSome_iff_exists.mp h
  have := drain_sound hv
  simp_all

theorem drain_fuel {f s v : Nat} {ts : List Twig} (h : drain f ts s = some v) :
    drain (f + 1) ts s = some v := by
  fun_induction drain f ts s <;> simp_all [drain]

theorem length_emitPost (t : Twig) : t.emitPost.length = t.bulk := by
  induction t <;> grind [emitPost, bulk]

theorem filterMap_emitPost (t : Twig) : t.emitPost.filterMap id = t.fringe := by
  induction t <;> simp_all [emitPost, fringe]

theorem absorb_emit (t : Twig) : absorbPost t.emitPost [] = some [t] := by
  suffices h : ∀ ks st, absorbPost (t.emitPost ++ ks) st = absorbPost ks (t :: st) by
    simpa [absorbPost] using h [] []
  induction t <;> simp [emitPost, absorbPost, *]

theorem emitPost_inj {s t : Twig} (h : s.emitPost = t.emitPost) : s = t := by
  have := s.absorb_emit
  rw [h, absorb_emit] at this
  grind

theorem emit_absorb {ks : List (Option Nat)} {t : Twig} (h : absorbPost ks [] = some [t]) :
    t.emitPost = ks := by
  suffices g : ∀ st, absorbPost ks st = some [t] →
      t.emitPost = st.reverse.flatMap emitPost ++ ks by
    simpa using g [] h
  clear h
  intro st
  fun_induction absorbPost ks st <;> simp_all [emitPost]

theorem absorbPost_append (a b : List (Option Nat)) (st : List Twig) :
    absorbPost (a ++ b) st = (absorbPost a st).bind (absorbPost b) := by
  fun_induction absorbPost a st <;> simp_all [absorbPost]

theorem absorbPost_depth {ks : List (Option Nat)} {st out : List Twig}
    (h : absorbPost ks st = some out) : out.length + 2 * ks.count none = st.length + ks.length := by
  fun_induction absorbPost ks st <;> grind

theorem fringe_stamp (t : Twig) (k : Nat) : (t.stamp k).fringe = List.range' k t.fringe.length := by
  induction t generalizing k <;> simp [stamp, fringe, *]

theorem stamp_nodup (t : Twig) (k : Nat) : (t.stamp k).fringe.Nodup := by
  rw [fringe_stamp]
  exact List.nodup_range'

theorem mem_stamp (t : Twig) (n : Nat) : n ∈ (t.stamp 0).fringe ↔ n < t.fringe.length := by
  simp [fringe_stamp]

theorem tallness_stamp (t : Twig) (k : Nat) : (t.stamp k).tallness = t.tallness := by
  fun_induction stamp t k <;> grind [tallness]

theorem diameter_stamp (t : Twig) (k : Nat) : (t.stamp k).diameter = t.diameter := by
  induction t generalizing k <;> simp [stamp, diameter, tallness_stamp, *]

theorem stamp_stamp (t : Twig) (j k : Nat) : (t.stamp j).stamp k = t.stamp k := by
  induction t generalizing j k <;> simp [stamp, fringe_stamp, *]

theorem codeCost_zero (t : Twig) : t.codeCost 0 = t.joinCost := by
  suffices h : ∀ d, t.codeCost d = t.joinCost + d * t.fringe.sum by simp [h]
  intro d
  induction t generalizing d with
  | bud n => simp [codeCost, joinCost, fringe]
  | fork l r ihl ihr =>
    rw [codeCost, ihl, ihr]
    grind [joinCost, fringe]

theorem codeCost_mono (t : Twig) {d e : Nat} (h : d ≤ e) : t.codeCost d ≤ t.codeCost e := by
  induction t generalizing d e with
  | bud n => exact Nat.mul_le_mul_right n h
  | fork l r ihl ihr =>
    apply Nat.add_le_add
    · exact ihl (by omega)
    · exact ihr (by omega)

theorem join_light_first (a b c : Twig) (h : a.fringe.sum ≤ c.fringe.sum) :
    (fork (fork a b) c).codeCost 0 ≤ (fork a (fork b c)).codeCost 0 := by
  simp only [codeCost_zero]
  grind [joinCost, fringe]

end Twig

/-! A two-generation cache in front of a pure function, with promotion and bulk eviction. -/

namespace GenCache

inductive Shelf (κ ν : Type) where
  | bare
  | slot (key : κ) (val : ν) (rest : Shelf κ ν)

variable {κ ν : Type}

namespace Shelf

def keys : Shelf κ ν → List κ
  | bare => []
  | slot k _ s => k :: s.keys

def load : Shelf κ ν → Nat
  | bare => 0
  | slot _ _ s => s.load + 1

def Agrees (f : κ → ν) : Shelf κ ν → Prop
  | bare => True
  | slot k v s => v = f k ∧ s.Agrees f

def sweep (p : κ → Bool) : Shelf κ ν → Shelf κ ν
  | bare => bare
  | slot k v s => bif p k then s.sweep p else slot k v (s.sweep p)

inductive Tidy : Shelf κ ν → Prop where
  | bare : Tidy bare
  | slot {k v s} : k ∉ keys s → Tidy s → Tidy (slot k v s)

def probe [DecidableEq κ] (q : κ) : Shelf κ ν → Option ν
  | bare => none
  | slot k v s => if k = q then some v else s.probe q

theorem length_keys (s : Shelf κ ν) : s.keys.length = s.load := by
  induction s <;> simp [keys, load, *]

theorem tidy_iff_nodup (s : Shelf κ ν) : s.Tidy ↔ s.keys.Nodup := by
  constructor
  · intro h
    induction h <;> simp_all [keys]
  · intro h
    induction s with
    | bare => constructor
    | slot k v s ih =>
      rw [keys, List.nodup_cons] at h
      exact .slot h.1 (ih h.2)

theorem keys_sweep (p : κ → Bool) (s : Shelf κ ν) : (s.sweep p).keys = s.keys.filter (!p ·) := by
  induction s with
  | bare => rfl
  | slot k v s ih => cases h : p k <;> simp [sweep, keys, h, ih]

theorem load_sweep (p : κ → Bool) (s : Shelf κ ν) : (s.sweep p).load ≤ s.load := by
  rw [← length_keys, ← length_keys, keys_sweep]
  apply List.length_filter_le

theorem Tidy.sweep {s : Shelf κ ν} (h : s.Tidy) (p : κ → Bool) : (s.sweep p).Tidy := by
  rw [tidy_iff_nodup] at h ⊢
  rw [keys_sweep]
  exact h.sublist List.filter_sublist

theorem sweep_sweep (p q : κ → Bool) (s : Shelf κ ν) :
    (s.sweep p).sweep q = s.sweep fun k => p k || q k := by
  induction s with
  | bare => rfl
  | slot k v s ih => cases hp : p k <;> simp [sweep, hp, ih]

theorem sweep_comm (p q : κ → Bool) (s : Shelf κ ν) :
    (s.sweep p).sweep q = (s.sweep q).sweep p := by
  simp only [sweep_sweep]
  congr 1
  funext k
  apply Bool.or_comm

theorem sweep_nothing {p : κ → Bool} {s : Shelf κ ν} (h : ∀ k ∈ s.keys, p k = false) :
    s.sweep p = s := by
  induction s <;> simp_all [sweep, keys]

theorem agrees_sweep {f g : κ → ν} {p : κ → Bool} {s : Shelf κ ν} (h : s.Agrees f)
    (hp : ∀ k, p k = false → f k = g k) : (s.sweep p).Agrees g := by
  induction s with
  | bare => trivial
  | slot k v s ih =>
    obtain ⟨rfl, hs⟩ := h
    cases hk : p k
    · simp [sweep, hk, Agrees, ih hs, hp k hk]
    · simpa [sweep, hk] using ih hs

theorem agrees_unique {f : κ → ν} {s t : Shelf κ ν} (hs : s.Agrees f) (ht : t.Agrees f)
    (h : s.keys = t.keys) : s = t := by
  induction s generalizing t <;> cases t <;> grind [keys, Agrees]

variable [DecidableEq κ]

theorem probe_eq_none {q : κ} {s : Shelf κ ν} : s.probe q = none ↔ q ∉ s.keys := by
  fun_induction probe q s <;> grind [keys]

theorem key_of_probe {q : κ} {v : ν} {s : Shelf κ ν} (h : s.probe q = some v) : q ∈ s.keys := by
  apply Decidable.byContradiction
  intro hq
  simp [probe_eq_none.mpr hq] at h

theorem Agrees.value {f : κ → ν} {q : κ} {v : ν} {s : Shelf κ ν} (h : s.Agrees f)
    (hv : s.probe q = some v) : v = f q := by
  induction s <;> grind [Agrees, probe]

theorem Agrees.probe_eq {f : κ → ν} {s : Shelf κ ν} (h : s.Agrees f) (q : κ) :
    s.probe q = if q ∈ s.keys then some (f q) else none := by
  cases hv : s.probe q with
  | none => simp [probe_eq_none.mp hv]
  | some v => rw [if_pos (key_of_probe hv), h.value hv]

theorem probe_sweep (p : κ → Bool) (q : κ) (s : Shelf κ ν) :
    (s.sweep p).probe q = if p q then none else s.probe q := by
  induction s <;> grind [sweep, probe]

end Shelf

open Shelf

structure Cache (κ ν : Type) where
  cap : Nat
  young : Shelf κ ν
  old : Shelf κ ν
  misses : Nat

def Coherent (f : κ → ν) (c : Cache κ ν) : Prop := c.young.Agrees f ∧ c.old.Agrees f

def Bounded (c : Cache κ ν) : Prop := c.young.load ≤ c.cap + 1 ∧ c.old.load ≤ c.cap + 1

def resident (c : Cache κ ν) : List κ := c.young.keys ++ c.old.keys

def store (c : Cache κ ν) (k : κ) (v : ν) : Cache κ ν :=
  if c.young.load ≤ c.cap then { c with young := slot k v c.young }
  else { c with young := slot k v bare, old := c.young }

def purge (p : κ → Bool) (c : Cache κ ν) : Cache κ ν :=
  { c with young := c.young.sweep p, old := c.old.sweep p }

variable {f g : κ → ν} {c : Cache κ ν} {k : κ} {v : ν}

theorem cap_store : (store c k v).cap = c.cap := by
  unfold store
  split <;> rfl

theorem misses_store : (store c k v).misses = c.misses := by
  grind [store]

theorem coherent_store (h : Coherent f c) : Coherent f (store c k (f k)) := by
  obtain ⟨hy, ho⟩ := h
  unfold store
  split <;> simp [Coherent, Agrees, *]

theorem bounded_store (h : Bounded c) : Bounded (store c k v) := by
  unfold Bounded store at *
  grind [load]

theorem tidy_store (h : c.young.Tidy) (hk : k ∉ c.young.keys) : (store c k v).young.Tidy := by
  fun_cases store c k v
  · exact .slot hk h
  · refine .slot ?_ .bare
    simp [keys]

theorem young_survives {q : κ} (h : q ∈ c.young.keys) : q ∈ resident (store c k v) := by
  by_cases hc : c.young.load ≤ c.cap <;> simp [store, resident, keys, hc, h]

theorem resident_store : resident (store c k v) ⊆ k :: resident c := by
  intro q hq
  grind [store, resident, keys]

theorem length_resident (h : Bounded c) : (resident c).length ≤ 2 * c.cap + 2 := by
  obtain ⟨h₁, h₂⟩ := h
  simp only [resident, List.length_append, length_keys]
  omega

theorem resident_purge (p : κ → Bool) : resident (purge p c) = (resident c).filter (!p ·) := by
  simp [resident, purge, keys_sweep]

theorem bounded_purge (p : κ → Bool) (h : Bounded c) : Bounded (purge p c) := by
  constructor
  · exact Nat.le_trans (load_sweep p _) h.1
  · exact Nat.le_trans (load_sweep p _) h.2

theorem coherent_purge {p : κ → Bool} (h : Coherent f c) (hp : ∀ k, p k = false → f k = g k) :
    Coherent g (purge p c) := by
  rcases h with ⟨hy, ho⟩
  exact ⟨agrees_sweep hy hp, agrees_sweep ho hp⟩

theorem purge_idem (p : κ → Bool) : purge p (purge p c) = purge p c := by
  simp [purge, sweep_sweep]

variable [DecidableEq κ]

def ask (f : κ → ν) (c : Cache κ ν) (k : κ) : ν × Cache κ ν :=
  match c.young.probe k with
  | some v => (v, c)
  | none =>
    match c.old.probe k with
    | some v => (v, store c k v)
    | none => (f k, store { c with misses := c.misses + 1 } k (f k))

def serve (f : κ → ν) (c : Cache κ ν) : List κ → List ν × Cache κ ν
  | [] => ([], c)
  | k :: ks => ((ask f c k).1 :: (serve f (ask f c k).2 ks).1, (serve f (ask f c k).2 ks).2)

theorem coherent_override (h : Coherent f c) :
    Coherent (fun q => if q = k then v else f q) (purge (· = k) c) := by
  apply coherent_purge h
  intro q hq
  simp_all

theorem probe_store : (store c k v).young.probe k = some v := by
  unfold store
  split <;> simp [probe]

theorem ask_value (h : Coherent f c) : (ask f c k).1 = f k := by
  fun_cases ask f c k
  next hv => exact h.1.value hv
  next hv => exact h.2.value hv
  rfl

theorem coherent_ask (h : Coherent f c) : Coherent f (ask f c k).2 := by
  unfold ask
  split
  · exact h
  · split
    next v hv =>
      obtain rfl := h.2.value hv
      exact coherent_store h
    next =>
      apply coherent_store
      exact h

theorem bounded_ask (h : Bounded c) : Bounded (ask f c k).2 := by
  fun_cases ask f c k
  · exact h
  · exact bounded_store h
  · apply bounded_store
    exact h

theorem cap_ask : (ask f c k).2.cap = c.cap := by
  fun_cases ask f c k <;> simp [cap_store]

theorem probe_ask : (ask f c k).2.young.probe k = some (ask f c k).1 := by
  fun_cases ask f c k <;> simp [probe_store, *]

theorem ask_twice : ask f (ask f c k).2 k = ask f c k := by
  have h := probe_ask (f := f) (c := c) (k := k)
  generalize ask f c k = r at h ⊢
  simp [ask, h]

theorem asked_is_resident : k ∈ resident (ask f c k).2 := by
  apply List.mem_append_left
  exact key_of_probe probe_ask

theorem misses_ask : (ask f c k).2.misses = c.misses + if k ∈ resident c then 0 else 1 := by
  have hy := probe_eq_none (q := k) (s := c.young)
  have ho := probe_eq_none (q := k) (s := c.old)
  fun_cases ask f c k <;> grind [misses_store, resident]

theorem repeat_is_free : (ask f (ask f c k).2 k).2.misses = (ask f c k).2.misses := by
  rw [ask_twice]

theorem purge_forces_miss : (ask f (purge (· = k) c) k).2.misses = c.misses + 1 := by
  rw [misses_ask, resident_purge]
  simp [purge]

theorem serve_values (h : Coherent f c) (ks : List κ) : (serve f c ks).1 = ks.map f := by
  induction ks generalizing c with
  | nil => rfl
  | cons k ks ih => simp [serve, ask_value h, ih (coherent_ask h)]

theorem coherent_serve (h : Coherent f c) (ks : List κ) : Coherent f (serve f c ks).2 := by
  induction ks generalizing c with
  | nil => exact h
  | cons k ks ih => exact ih (coherent_ask h)

theorem bounded_serve (h : Bounded c) (ks : List κ) : Bounded (serve f c ks).2 := by
  fun_induction serve f c ks <;> simp_all [bounded_ask]

theorem cap_serve (ks : List κ) : (serve f c ks).2.cap = c.cap := by
  induction ks generalizing c <;> simp [serve, cap_ask, *]

theorem misses_serve (ks : List κ) : (serve f c ks).2.misses ≤ c.misses + ks.length := by
  induction ks generalizing c with
  | nil => simp [serve]
  | cons k ks ih =>
    have := ih (c := (ask f c k).2)
    rw [misses_ask] at this
    grind [serve]

theorem footprint (h : Bounded c) (ks : List κ) :
    (resident (serve f c ks).2).length ≤ 2 * c.cap + 2 := by
  have := length_resident (bounded_serve (f := f) h ks)
  rwa [cap_serve] at this

theorem cold_start (n : Nat) (ks : List κ) : (serve f ⟨n, bare, bare, 0⟩ ks).1 = ks.map f := by
  apply serve_values
  simp [Coherent, Agrees]

end GenCache

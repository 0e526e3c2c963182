CREATE TABLE "lab_tests" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"laboratory_id" uuid NOT NULL,
	"test" text NOT NULL,
	"kind" text NOT NULL,
	"organism_type" text,
	"harm" text DEFAULT '' NOT NULL,
	"method" text DEFAULT '' NOT NULL,
	"material" text DEFAULT 'soil' NOT NULL,
	"unit" text DEFAULT '' NOT NULL,
	"low" double precision,
	"high" double precision,
	"crop_ranges" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"revision" integer DEFAULT 1 NOT NULL,
	"archived_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "history_imports" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"organization_id" uuid NOT NULL,
	"source" text NOT NULL,
	"created_by" uuid NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "latest_readings" (
	"area_id" uuid NOT NULL,
	"series" text NOT NULL,
	"organization_id" uuid NOT NULL,
	"reading_id" uuid NOT NULL,
	"test_key" text NOT NULL,
	"kind" text NOT NULL,
	"taken_at" timestamp with time zone NOT NULL,
	"outcome" text NOT NULL,
	"level" text,
	"change" text,
	CONSTRAINT "latest_readings_area_id_series_pk" PRIMARY KEY("area_id","series")
);
--> statement-breakpoint
CREATE TABLE "readings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"revision_id" uuid,
	"import_id" uuid,
	"also_in" text[] DEFAULT '{}' NOT NULL,
	"position" integer NOT NULL,
	"organization_id" uuid NOT NULL,
	"area_id" uuid,
	"lat" double precision,
	"lng" double precision,
	"depth_top" double precision,
	"depth_bottom" double precision,
	"plant_part" text,
	"taken_at" timestamp with time zone NOT NULL,
	"test" text NOT NULL,
	"kind" text NOT NULL,
	"organism_type" text,
	"harm" text DEFAULT '' NOT NULL,
	"method" text DEFAULT '' NOT NULL,
	"material" text DEFAULT 'soil' NOT NULL,
	"unit" text DEFAULT '' NOT NULL,
	"low" double precision,
	"high" double precision,
	"outcome" text NOT NULL,
	"value" double precision,
	"digits" text DEFAULT '' NOT NULL,
	"qualifier" text,
	"cq" double precision,
	"interpretation" text DEFAULT '' NOT NULL,
	"level" text,
	"test_key" text DEFAULT '' NOT NULL,
	"series" text DEFAULT '' NOT NULL,
	"published_at" timestamp with time zone,
	"replaced_at" timestamp with time zone,
	CONSTRAINT "readings_one_source" CHECK (num_nonnulls("readings"."revision_id", "readings"."import_id") = 1),
	CONSTRAINT "readings_outcome" CHECK ("readings"."outcome" in ('amount', 'detected', 'notDetected', 'inconclusive'))
);
--> statement-breakpoint
ALTER TABLE "packages" ADD COLUMN "test_ids" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "samples" ADD COLUMN "depth_top_cm" double precision;--> statement-breakpoint
ALTER TABLE "lab_tests" ADD CONSTRAINT "lab_tests_laboratory_id_laboratories_id_fk" FOREIGN KEY ("laboratory_id") REFERENCES "public"."laboratories"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "history_imports" ADD CONSTRAINT "history_imports_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "history_imports" ADD CONSTRAINT "history_imports_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "readings" ADD CONSTRAINT "readings_revision_id_revisions_id_fk" FOREIGN KEY ("revision_id") REFERENCES "public"."revisions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "readings" ADD CONSTRAINT "readings_import_id_history_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."history_imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "readings" ADD CONSTRAINT "readings_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "readings" ADD CONSTRAINT "readings_area_id_areas_id_fk" FOREIGN KEY ("area_id") REFERENCES "public"."areas"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "lab_tests_laboratory_id_index" ON "lab_tests" USING btree ("laboratory_id");--> statement-breakpoint
CREATE INDEX "history_imports_organization_id_index" ON "history_imports" USING btree ("organization_id");--> statement-breakpoint
CREATE INDEX "latest_readings_organization_id_index" ON "latest_readings" USING btree ("organization_id");--> statement-breakpoint
CREATE INDEX "readings_revision_id_index" ON "readings" USING btree ("revision_id");--> statement-breakpoint
CREATE INDEX "readings_import_id_index" ON "readings" USING btree ("import_id");--> statement-breakpoint
CREATE INDEX "readings_area_id_series_taken_at_index" ON "readings" USING btree ("area_id","series","taken_at");--> statement-breakpoint
CREATE INDEX "readings_organization_id_taken_at_index" ON "readings" USING btree ("organization_id","taken_at");--> statement-breakpoint
INSERT INTO lab_tests (id, laboratory_id, test, kind, organism_type, harm, unit, low, high, archived_at)
SELECT id, laboratory_id, name, CASE WHEN is_threat THEN 'threat' ELSE 'beneficial' END,
	mo_type, harm, unit, low, high, archived_at
FROM organisms;--> statement-breakpoint
INSERT INTO lab_tests (laboratory_id, test, kind, unit, low, high)
SELECT laboratories.id, usual.test, 'property', usual.unit,
	CASE WHEN own.test IS NULL THEN usual.low ELSE own.low END,
	CASE WHEN own.test IS NULL THEN usual.high ELSE own.high END
FROM laboratories
CROSS JOIN (VALUES
	('ph', 'ph', '', 6, 7),
	('organicMaterial', 'organicMatter', '%', 1, NULL),
	('labileCarbon', 'labileCarbon', 'mg/kg', NULL, NULL)
) AS usual (former, test, unit, low, high)
LEFT JOIN soil_ranges AS own ON own.laboratory_id = laboratories.id AND own.test = usual.former;--> statement-breakpoint
-- The server fills in test_key, series and latest_readings when it starts, from the spellings that it knows.
INSERT INTO readings (revision_id, position, test, kind, organism_type, harm, method, unit, outcome, value,
	qualifier, cq, interpretation, level, digits, material, organization_id, area_id, depth_top, depth_bottom,
	plant_part, taken_at, published_at, replaced_at)
SELECT former.*, coalesce(former.value::numeric::text, ''),
	CASE WHEN former.kind <> 'property' AND samples.vegetable_type IS NOT NULL THEN 'plant' ELSE 'soil' END,
	samples.organization_id, samples.area_id, samples.depth_cm * 0, samples.depth_cm, samples.vegetable_type,
	coalesce(samples.taken_at, samples.created_at), revisions.published_at, correction.published_at
FROM (
	SELECT revision_id, array_position(ARRAY['ph', 'organicMaterial', 'labileCarbon'], test) - 1 AS position,
		replace(test, 'organicMaterial', 'organicMatter') AS test, 'property' AS kind, NULL AS organism_type,
		'' AS harm, method, unit, 'amount' AS outcome, value, qualifier, NULL::float8 AS cq,
		'' AS interpretation, level
	FROM soil_readings
	UNION ALL
	SELECT revision_id, position + 3, name, CASE WHEN is_threat THEN 'threat' ELSE 'beneficial' END, mo_type,
		harm, '', unit,
		CASE WHEN "group" = 'notDetecteds' THEN 'notDetected' WHEN concentration IS NULL THEN 'detected' ELSE 'amount' END,
		concentration, qualifier, cq, interpretation,
		CASE
			WHEN interpretation ~* '^(low|baj[oa]|baix[oa])$' THEN 'low'
			WHEN interpretation ~* '^(medium|moderate|m[eéÉ]di[oa]|moderad[oa])$' THEN 'medium'
			WHEN interpretation ~* '^(high|alt[oa])$' THEN 'high'
		END
	FROM organism_readings
) AS former
JOIN revisions ON revisions.id = former.revision_id
JOIN samples ON samples.id = revisions.sample_id
LEFT JOIN revisions AS correction ON correction.sample_id = revisions.sample_id
	AND correction.stage = revisions.stage AND correction.number = revisions.number + 1;--> statement-breakpoint
-- A level that the catalogue's range gives was not chosen by anybody, so it goes on following that range.
UPDATE readings SET interpretation = '', low = organisms.low, high = organisms.high
FROM revisions, samples, organisms
WHERE revisions.id = readings.revision_id AND samples.id = revisions.sample_id
	AND organisms.laboratory_id = samples.laboratory_id AND organisms.archived_at IS NULL
	AND lower(organisms.name) = lower(readings.test) AND organisms.unit = readings.unit
	AND readings.value IS NOT NULL AND coalesce(organisms.low, organisms.high) IS NOT NULL
	AND readings.interpretation = CASE
		WHEN readings.qualifier = '<' THEN CASE WHEN readings.value <= organisms.low THEN 'low' END
		WHEN readings.qualifier = '>' THEN CASE WHEN readings.value >= organisms.high THEN 'high' END
		WHEN readings.value < organisms.low THEN 'low'
		WHEN readings.value > organisms.high THEN 'high'
		ELSE 'medium'
	END;

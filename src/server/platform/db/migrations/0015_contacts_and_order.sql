DROP INDEX "organizations_list";--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "contact_of" uuid;--> statement-breakpoint
ALTER TABLE "organizations" ADD COLUMN "sort_key" text GENERATED ALWAYS AS (regexp_replace(regexp_replace(left("organizations"."search", length("organizations"."name")), '([0-9]+)', '000000000000\1', 'g'), '0*([0-9]{12,})', '\1', 'g')) STORED;--> statement-breakpoint
CREATE INDEX "organizations_list" ON "organizations" USING btree ("distributor_id","kind","sort_key","id");